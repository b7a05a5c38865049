/** What this browser remembers of tables before their start, and the server doesn't. */

import { type Stored, stored } from "../../../app/stored";

const MOST_TABLES = 20;

/** The tables at which it was shown a free seat. */
export const invitedTo = stored<string[]>("seats.invited", []);
/** Those at which it was last seen waiting as a guest. */
export const waitingAt = stored<string[]>("seats.waiting", []);

export function remember(list: Stored<string[]>, table: string): void {
  list.update((all) => (all.includes(table) ? all : [...all, table].slice(-MOST_TABLES)));
}

export function forget(list: Stored<string[]>, table: string): void {
  list.update((all) => (all.includes(table) ? all.filter((it) => it !== table) : all));
}
