/** The queue for rated duels, and the list of open tables. */

import type { OpenTableList, Pairing, QueueState } from "../generated/types";
import { api } from "../remote/http";

export const queue = {
  /** Wait, or go on waiting. A place that isn't asked for again lapses. */
  ask: (name: string) => api<Pairing>("POST", "queue", { name }),
  /** The reply names a table if the pairing came first. */
  leave: () => api<Pairing>("DELETE", "queue"),
  state: () => api<QueueState>("GET", "queue"),
  openTables: () => api<OpenTableList>("GET", "open-tables"),
};
