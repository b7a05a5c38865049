import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { STORAGE_NAME } from "../../../app/place";
import type { GameSummary, Snapshot } from "../../generated/types";

/** A stored text. A write names the stamp that it was made from, and gets a new one. */
export interface Row {
  stamp: string;
  text: string;
}

/** What the page may know of a table. On a shared phone, the snapshot has nobody's tiles. */
export interface Shown {
  snapshot: Snapshot;
  summary: GameSummary;
  /** The strongest bot's level, at a table with one person. */
  against: string | null;
}

/** Until a game is over, only the worker reads its value in `tables`, which holds hidden tiles. */
export interface Schema extends DBSchema {
  tables: { key: string; value: Row };
  shown: { key: string; value: Shown };
  /** By `table.seat`. */
  notes: { key: string; value: Row };
  reviews: { key: string; value: Row };
}

export type Database = IDBPDatabase<Schema>;
export const STORES = ["tables", "shown", "notes", "reviews"] as const;
export type RowStore = Exclude<(typeof STORES)[number], "shown">;

let opening: Promise<Database> | undefined;

function open(): Promise<Database> {
  return openDB<Schema>(`${STORAGE_NAME}.device`, 1, {
    upgrade(database) {
      for (const store of STORES) database.createObjectStore(store);
    },
    // A newer release in another tab is waiting to upgrade the database.
    blocking: () => void closeDatabase(),
  });
}

export async function closeDatabase(): Promise<void> {
  const closing = opening;
  opening = undefined;
  (await closing?.catch(() => undefined))?.close();
}

/** Browsers drop a connection while a phone sleeps, so after a failure the next use opens anew. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  for (let again = true; ; again = false) {
    opening ??= open();
    try {
      return await work(await opening);
    } catch (error) {
      await closeDatabase();
      if (!again || (error as Error | null)?.name !== "InvalidStateError") throw error;
    }
  }
}

export function isShown(value: unknown, table: string): value is Shown {
  const { snapshot, summary } = (value ?? {}) as Partial<Shown>;
  return [snapshot, summary].every(
    (part) => part?.table === table && Array.isArray(part.players) && Array.isArray(part.held),
  );
}
