/** The worker's reads and writes. Any number of workers may use the one database at once. */

import type { IDBPTransaction } from "idb";
import { type Row, type RowStore, type Schema, type Shown, STORES, withDatabase } from "./database";
import { CHANGES, type Change } from "./protocol";

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Whatever is stored reads as a row, so that damage is found by whoever reads its text. */
export function asRow(value: unknown): Row | null {
  if (value === undefined) return null;
  const { stamp, text } = (value ?? {}) as Partial<Row>;
  return typeof stamp === "string" && typeof text === "string"
    ? { stamp, text }
    : { stamp: "", text: "" };
}

export const newRow = (text: string): Row => ({
  stamp: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  text,
});

export const read = async (store: RowStore, key: string): Promise<Row | null> =>
  asRow(await withDatabase((database) => database.get(store, key)));

export const readShown = (table: string): Promise<Shown | undefined> =>
  withDatabase((database) => database.get("shown", table));

export const tableIds = (): Promise<string[]> =>
  withDatabase((database) => database.getAllKeys("tables"));

/** Gives false, and stores nothing, if the row's stamp is no longer `base`. */
export async function write(
  store: RowStore,
  key: string,
  text: string,
  base: string | null,
  shown: Shown | null = null,
): Promise<boolean> {
  let changed = false;
  const stored = await transact(async (transaction) => {
    const rows = transaction.objectStore(store);
    if ((asRow(await rows.get(key))?.stamp ?? null) !== base) return false;
    await rows.put(newRow(text), key);
    if (shown) {
      const before = await transaction.objectStore("shown").get(key);
      changed = before?.snapshot?.version !== shown.snapshot.version;
      await transaction.objectStore("shown").put(shown, key);
    }
    return true;
  });
  if (changed) announce({ table: key });
  return stored;
}

/** All of the work's writes are on the disk when this resolves, and none if it rejects. */
export function transact<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const working = work(transaction).catch((error) => {
      try {
        transaction.abort();
      } catch {
        // The browser has aborted it already.
      }
      throw error;
    });
    const [worked, ended] = await Promise.allSettled([working, transaction.done]);
    // A full disk may show only as the reason for which the browser aborted.
    if (worked.status === "rejected") throw transaction.error ?? worked.reason;
    if (ended.status === "rejected") throw ended.reason;
    return worked.value;
  });
}

export function announce(change: Change): void {
  const channel = new BroadcastChannel(CHANGES);
  channel.postMessage(change);
  channel.close();
}
