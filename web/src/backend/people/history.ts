/** Games that were finished on this device join the player's history on the server. */

import { computed, effect } from "@preact/signals";
import { stored } from "../../app/stored";
import { isPassing } from "../errors";
import { onDevice, sentGames } from "../games";
import { finishedGame } from "../local/finished";
import { onTableChange, shownGames, shownTable } from "../local/shown";
import { type Errand, post, setSender, waiting } from "../outbox/outbox";
import { api } from "../remote/http";

/** One subject for all, so that they go one at a time. */
const SUBJECT = "history";
const TRY_AGAIN_MS = 86_400_000;

/** By table: when the server turned it down, and why. A damaged row has no reason. */
const refusals = stored<Record<string, { at: number; why: string }>>("games.refused", {});

/** Why each game that stays on this device alone was not taken. */
export const leftOut = computed(() =>
  onDevice.value.finished.flatMap(({ table }) => refusals.value[table]?.why ?? []),
);

export const sendingGames = computed(() => waiting("game", SUBJECT).length > 0);

const without = <T>(all: Record<string, T>, table: string) =>
  Object.fromEntries(Object.entries(all).filter(([id]) => id !== table));

/** Put the newest game that the server lacks in the outbox, unless `ahead` or more wait there. */
async function postNext(ahead = 1): Promise<void> {
  // Home reports storage that can't be read.
  const games = await shownGames().catch(() => null);
  const due = (table: string) =>
    !(table in sentGames.peek()) &&
    Math.abs(Date.now() - (refusals.peek()[table]?.at ?? 0)) > TRY_AGAIN_MS;
  const next = games?.finished.find(({ table }) => due(table));
  if (next && waiting("game", SUBJECT).length < ahead)
    post({ kind: "game", subject: SUBJECT, load: { table: next.table } });
}

async function sendGame({ load: { table } }: Errand<"game">): Promise<void> {
  const mark = (since: number) => sentGames.update((all) => ({ ...all, [table]: since }));
  try {
    const game = await finishedGame(table).catch(() => null);
    if (!game) throw new Error("");
    // Before it goes, since the server may store it and the reply be lost.
    if (!(table in sentGames.peek())) mark(game.finished_at);
    mark((await api<{ since: number }>("PUT", `me/games/${table}`, game)).since);
    refusals.update((all) => (table in all ? without(all, table) : all));
  } catch (error) {
    if (isPassing(error)) throw error;
    // The game is still on the device, so this is for the profile to tell, and needs no alert.
    sentGames.update((all) => without(all, table));
    refusals.update((all) => ({
      ...all,
      [table]: { at: Date.now(), why: (error as Error).message },
    }));
  }
  await postNext(2);
}

export function startSendingGames(): void {
  setSender("game", sendGame);
  onTableChange(async ({ table }) => {
    if ((await shownTable(table).catch(() => null))?.phase === "over") await postNext();
  });
  effect(() => {
    onDevice.value;
    void postNext();
  });
}
