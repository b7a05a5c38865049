import { stored } from "../../app/stored";

/** The search for a rival. `at` is when any tab last worked on it. */
export type Search =
  | { step: "waiting"; name: string; since: number; at: number }
  | { step: "leaving"; asleep: boolean }
  | { step: "matched"; table: string; late: boolean }
  | { step: "stopped"; why: "asleep" | "ended" }
  | { step: "refused"; message: string };

/** All tabs share it, and it outlives a reload. */
export const search = stored<Search | null>("search", null);
