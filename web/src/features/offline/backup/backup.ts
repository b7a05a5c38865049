import { token } from "../../../app/identity";
import { STATIC_SITE } from "../../../app/place";
import { keep, recall, recallAll, storageFails } from "../../../app/stored";
import { type Errand, post } from "../../../backend/outbox/outbox";
import { type Backup, isSound, readBackup, travels, writeBackup } from "./format";
import { ATTEMPT, COMPANION, changesFor, NOTES } from "./merging";
import { words } from "./words";

/** The games that are played on this device. */
export interface DeviceGames {
  /** Gives null if there are none. */
  save(): Promise<string | null>;
  /** Stores all of them or none, and gives how many were new or further on. */
  restore(saved: string): Promise<number>;
  has(table: string): Promise<boolean>;
}

/** How many things of each kind a file brought that this browser lacked. */
export interface Restored {
  games: number;
  puzzles: number;
  days: number;
  companion: number;
  notes: number;
  settings: number;
  /** The file's token, if it is another than this browser's. It may have seats on the server. */
  otherToken: string | null;
}

const travelling = () => recallAll("").filter(([key]) => travels(key));
const sound = () => Object.fromEntries(travelling().filter(([key, it]) => isSound(key, it)));

async function atDeviceTables(moves: Backup["moves"], games: DeviceGames) {
  const onDevice = await Promise.all(moves.map(({ subject }) => games.has(subject)));
  return moves.filter((_, at) => onDevice[at]);
}

/** The file's text, and how many damaged values were left out so that the rest can be restored. */
export async function saveAll(games: DeviceGames): Promise<{ text: string; leftOut: number }> {
  const device = await games.save();
  const unsent = recallAll<Errand<"move">>("outbox.").flatMap(
    ([, { kind, subject, load, refusal }]) =>
      kind === "move" && !refusal ? { subject, load } : [],
  );
  const moves = device ? await atDeviceTables(unsent, games) : [];
  const storage = sound();
  const saved = new Date().toISOString();
  return {
    text: writeBackup({ saved, token: STATIC_SITE ? null : token.peek(), storage, device, moves }),
    leftOut: travelling().length - Object.keys(storage).length,
  };
}

/**
 * Add all of a file to this browser, or nothing. The file's token is never taken on: that would
 * orphan this browser's seats, and whoever made the file would hold all its later ones.
 */
export async function restoreAll(file: Blob, games: DeviceGames): Promise<Restored> {
  const backup = await readBackup(file);
  const here = sound();
  const changes = changesFor(here, backup.storage);
  const keys = Object.keys(changes);
  const before = keys.map((key) => [key, recall(key)] as const);
  let restoredGames = 0;
  try {
    for (const key of keys) keep(key, changes[key]);
    if (storageFails.peek()) throw new Error(words.noRoom);
    if (backup.device) restoredGames = await games.restore(backup.device);
  } catch (error) {
    for (const [key, value] of before) keep(key, value);
    throw error;
  }
  if (restoredGames)
    for (const move of await atDeviceTables(backup.moves, games))
      post({ kind: "move", onDevice: true, ...move });
  const count = (kind: RegExp) => keys.filter((key) => kind.test(key)).length;
  const days = ({ "puzzle.days": solved = [] }: Record<string, unknown>) =>
    (solved as string[]).length;
  return {
    games: restoredGames,
    puzzles: count(ATTEMPT),
    days: Math.max(0, days(changes) - days(here)),
    companion: count(COMPANION),
    notes: count(NOTES),
    settings: keys.length - count(/^(puzzle\.|sheet\.|sheets$|device\.)/) - count(NOTES),
    otherToken: STATIC_SITE || backup.token === token.peek() ? null : backup.token,
  };
}
