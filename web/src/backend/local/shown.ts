/** What the page may read of the device's storage, with no worker and no Python. */

import type { BotRecord, MyGames, Notes, Snapshot } from "../generated/types";
import { isShown, withDatabase } from "./worker/database";
import { CHANGES, type Change } from "./worker/protocol";

/** True of a damaged table too, so that the worker gets to say what is wrong with it. */
export const isDeviceTable = (id: string): Promise<boolean> =>
  withDatabase(async (database) => (await database.count("tables", id)) > 0);

/** Whether the device has the record that this key of a review stands for. */
export const isDeviceReview = (key: string): Promise<boolean> =>
  withDatabase(async (database) => (await database.count("reviews", key)) > 0);

/** The table as it was last stored. Without one, the worker makes it again or says why not. */
export async function shownTable(id: string): Promise<Snapshot | null> {
  const shown = await withDatabase((database) => database.get("shown", id));
  return isShown(shown, id) ? shown.snapshot : null;
}

/** Every game that can be read, newest first, and the record against each level that was met. */
export async function shownGames(): Promise<MyGames> {
  const all = (await withDatabase((database) => database.getAll("shown")))
    .filter((shown) => isShown(shown, shown?.summary?.table ?? ""))
    .sort((a, b) => b.summary.since - a.summary.since);
  const record = new Map<string, BotRecord>();
  for (const { summary, against: level } of all) {
    if (!level || !summary.outcome) continue;
    const counts = record.get(level) ?? { level, won: 0, lost: 0, drawn: 0, all_won: 0 };
    counts[summary.outcome]++;
    if (summary.outcome === "drawn" && summary.shared_win) counts.all_won++;
    record.set(level, counts);
  }
  const games = all.map(({ summary }) => summary);
  return {
    running: games.filter(({ phase }) => phase !== "over"),
    finished: games.filter(({ phase }) => phase === "over"),
    record: [...record.values()],
  };
}

/** A seat's notes as they were last stored, unless there are none or they are damaged. */
export async function shownNotes(table: string, seat: number): Promise<Notes | null> {
  const row = await withDatabase((database) => database.get("notes", `${table}.${seat}`));
  try {
    const { revision, text } = JSON.parse(row?.text ?? "");
    const sheet = JSON.parse(text);
    return sheet.rows && Array.isArray(sheet.crossed) ? { revision, sheet } : null;
  } catch {
    return null;
  }
}

/** Hear of changes by any tab's worker, this one's too. Gives the way to stop. */
export function onTableChange(listener: (change: Change) => void): () => void {
  const channel = new BroadcastChannel(CHANGES);
  channel.onmessage = ({ data }) => listener(data);
  return () => channel.close();
}
