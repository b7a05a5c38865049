import { go } from "../../../app/router";
import { stored } from "../../../app/stored";
import type { EventNext } from "../../../backend/generated/types";

/** A few, since a player may be in more than one event. */
const REMEMBERED = 8;

/** The tables to which this browser has been taken. Each is offered once, so Back is no trap. */
const visited = stored<string[]>("club.visited", []);

export const isNew = (table: string): boolean => !visited.value.includes(table);

/** Never take the player to this table unasked. */
export function markVisited(table: string): void {
  visited.update((tables) =>
    tables.includes(table) ? tables : [...tables, table].slice(-REMEMBERED),
  );
}

/** The table that a player is due at. One with the box has no id, so it is given one. */
export function dueTable(event: string, { kind, table, round, game }: EventNext): string | null {
  if (kind === "box") return `${event}.${round}.${game}`;
  return kind === "table" ? table : null;
}

export function goToTable(table: string, replace = false): void {
  markVisited(table);
  go(`/t/${table}`, replace);
}
