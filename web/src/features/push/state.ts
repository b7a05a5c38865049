/** The little that every page knows of alerts. The rest loads for those who need it. */

import { stored } from "../../app/stored";
import type { TableTurn } from "../../backend/generated/types";

export interface Watched extends TableTurn {
  /** The latest turns there that the player has seen, and that have been sounded. */
  seen?: number;
  rung?: number;
}

/** This player's unfinished tables with other people. */
export const watched = stored<Watched[]>("turns.tables", []);
export const watchingOn = stored("turns.on", true);

/** "leaving" is off, though the server has yet to hear of it. */
export const pushChoice = stored<"on" | "off" | "leaving" | null>("push", null);

/** Change what is known of a table, which is watched from now on. */
export function note(table: string, change: Partial<Watched> = {}): void {
  watched.update((all) => {
    const before = all.find((it) => it.table === table);
    const after = { table, turn: null, rivals: [], lively: true, ...before, ...change };
    if (JSON.stringify(before) === JSON.stringify(after)) return all;
    return before ? all.map((it) => (it === before ? after : it)) : [...all, after];
  });
}

export function unwatch(table: string): void {
  watched.update((all) =>
    all.some((it) => it.table === table) ? all.filter((it) => it.table !== table) : all,
  );
}
