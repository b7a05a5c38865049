/** Being told of a turn: by Web Push, or by asking. */

import type { MyTurns, PushKey, PushWish } from "../generated/types";
import { api } from "../remote/http";

export const pushBackend = {
  turns: async () => (await api<MyTurns>("GET", "turns")).tables,
  /** Null if the host has turned push off. */
  key: async () => (await api<PushKey>("GET", "push")).key,
  subscribe: (subscription: PushSubscription, language: PushWish["language"]) =>
    api<null>("PUT", "push/subscription", { ...subscription.toJSON(), language }),
  unsubscribe: () => api<null>("DELETE", "push/subscription"),
  setHiddenTable: (table: string | null) => api<null>("PUT", "push/hidden", { table }),
};
