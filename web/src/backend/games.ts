/** This browser's games: those on the device, and the server's as they were last heard of. */

import { computed, signal } from "@preact/signals";
import { stored } from "../app/stored";
import { same } from "../sheets/merge";
import { LEVELS } from "./generated/catalog";
import type { BotRecord, GameSummary, MyGames } from "./generated/types";

export type ListedGame = GameSummary & { onDevice: boolean };

export interface ListedGames extends MyGames {
  running: ListedGame[];
  finished: ListedGame[];
}

const NO_GAMES: MyGames = { running: [], finished: [], record: [] };
const MOST_FINISHED = 30;

const onServer = stored("games.server", NO_GAMES);
export const onDevice = signal(NO_GAMES);
/** Whether the last request for the server's games got no reply. */
export const serverAway = signal(false);
/** The device's games that were sent to the server, each with its date there. */
export const sentGames = stored<Record<string, number>>("games.sent", {});
export const knownGames = computed(() => merged(onDevice.value, onServer.value, sentGames.value));

export function keepServerGames(games: MyGames): void {
  onServer.update((known) => (same(known, games) ? known : games));
}

/** A game that both sides have is listed as the device's, and counted once. */
export function merged(
  device: MyGames,
  server: MyGames,
  sent: Record<string, number> = {},
): ListedGames {
  const here = new Set(device.finished.map(({ table }) => table));
  const there = new Set(server.finished.map(({ table }) => table));
  // The server counts all of its games, but lists only the latest.
  const cutOff = server.finished[MOST_FINISHED - 1]?.since ?? -Infinity;
  const twice = device.finished.filter(
    ({ table }) => there.has(table) || (sent[table] ?? Infinity) <= cutOff,
  );
  const newestFirst = (list: "running" | "finished") =>
    [
      ...device[list].map((game) => ({ ...game, onDevice: true })),
      ...server[list].flatMap((game) => (here.has(game.table) ? [] : { ...game, onDevice: false })),
    ].sort((a, b) => b.since - a.since);
  return {
    running: newestFirst("running").sort((a, b) => Number(b.your_turn) - Number(a.your_turn)),
    finished: newestFirst("finished").slice(0, MOST_FINISHED),
    record: LEVELS.flatMap((level) => {
      const all = [...device.record, ...server.record, ...twice.flatMap(takenBack)];
      const parts = all.filter((it) => it.level === level);
      return parts.length ? parts.reduce(added) : [];
    }),
  };
}

/** What removes one game from the record. */
function takenBack({ players, outcome, shared_win }: GameSummary): BotRecord[] {
  const level = LEVELS.filter((it) => players.some(({ bot }) => bot === it)).pop();
  if (!level || !outcome || players.filter(({ bot }) => !bot).length > 1) return [];
  const all_won = outcome === "drawn" && shared_win ? -1 : 0;
  return [{ level, won: 0, lost: 0, drawn: 0, all_won, [outcome]: -1 }];
}

const added = (a: BotRecord, b: BotRecord): BotRecord => ({
  level: a.level,
  won: a.won + b.won,
  lost: a.lost + b.lost,
  drawn: a.drawn + b.drawn,
  all_won: a.all_won + b.all_won,
});
