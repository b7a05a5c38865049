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
export const knownGames = computed(() => merged(onDevice.value, onServer.value));

export function keepServerGames(games: MyGames): void {
  onServer.update((known) => (same(known, games) ? known : games));
}

export function merged(device: MyGames, server: MyGames): ListedGames {
  const newestFirst = (list: "running" | "finished") =>
    [
      ...device[list].map((game) => ({ ...game, onDevice: true })),
      ...server[list].map((game) => ({ ...game, onDevice: false })),
    ].sort((a, b) => b.since - a.since);
  return {
    running: newestFirst("running").sort((a, b) => Number(b.your_turn) - Number(a.your_turn)),
    finished: newestFirst("finished").slice(0, MOST_FINISHED),
    record: LEVELS.flatMap((level) => {
      const parts = [...device.record, ...server.record].filter((it) => it.level === level);
      return parts.length ? parts.reduce(added) : [];
    }),
  };
}

const added = (a: BotRecord, b: BotRecord): BotRecord => ({
  level: a.level,
  won: a.won + b.won,
  lost: a.lost + b.lost,
  drawn: a.drawn + b.drawn,
  all_won: a.all_won + b.all_won,
});
