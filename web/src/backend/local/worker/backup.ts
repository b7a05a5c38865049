/** The device's tables, notes and reviewed records as one file, and merging such a file back. */

import * as z from "zod/mini";
import { isShown, STORES, withDatabase } from "./database";
import { Refusal } from "./failures";
import type { Imported } from "./protocol";
import { announce, asRow, newRow, transact, type Writing } from "./store";

const FILE_FORMAT = 1;
/** `FORMAT` in src/ramz/device/rows.py. */
const TABLE_FORMAT = 1;

const Sealed = z.object({ format: z.int(), checksum: z.number(), body: z.string() });
const Entries = z.array(z.tuple([z.string(), z.string()]));
const Body = z.object({
  tables: Entries,
  notes: Entries,
  reviews: Entries,
  shown: z.record(z.string(), z.unknown()),
});
type Body = z.infer<typeof Body>;

// Of each kind of row, as much as merging has to understand.
const Formatted = z.object({ format: z.int() });
const TableRow = z.object({
  table: z.object({
    id: z.string(),
    version: z.int(),
    game: z.nullable(z.object({ moves: z.array(z.unknown()) })),
  }),
});
const NotesRow = z.object({ revision: z.number(), text: z.string() });
const ReviewRow = z.object({ record: z.string() });

function parsed<T>(shape: z.ZodMiniType<T>, text: string | undefined): T | undefined {
  try {
    return shape.parse(JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

const isNewer = (table: string | undefined) =>
  (parsed(Formatted, table)?.format ?? 0) > TABLE_FORMAT;

/** FNV-1a, against accidents. `crypto.subtle` is missing on plain HTTP. */
function checksum(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

/** Damaged rows go in too, for whoever may mend them. Importing passes them over. */
export async function exportDevice(): Promise<Blob> {
  const content = await withDatabase(async (database): Promise<Body> => {
    const transaction = database.transaction(STORES);
    const all = async (name: (typeof transaction.objectStoreNames)[number]) => {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.map((key, at): [string, unknown] => [key, values[at]]);
    };
    const texts = (rows: [string, unknown][]) =>
      rows.map(([key, row]): [string, string] => [key, asRow(row)?.text ?? ""]);
    const [tables, notes, reviews, shown] = await Promise.all([
      all("tables").then(texts),
      all("notes").then(texts),
      all("reviews").then(texts),
      all("shown"),
      transaction.done,
    ]);
    return {
      tables,
      notes,
      // A review's result is large, and can be worked out again.
      reviews: reviews.map(([key, text]) => [key, JSON.stringify(parsed(ReviewRow, text) ?? text)]),
      shown: Object.fromEntries(shown),
    };
  });
  const body = JSON.stringify(content);
  const sealed = { format: FILE_FORMAT, checksum: checksum(body), body };
  return new Blob([JSON.stringify(sealed)], { type: "application/json" });
}

export async function importDevice(file: Blob): Promise<Imported> {
  const body = opened(await file.text());
  const changed: string[] = [];
  const counts = await transact(async (transaction) => {
    const counts = { added: 0, updated: 0, kept: 0 };
    for (const [id, text] of body.tables) {
      const outcome = await mergeTable(transaction, id, text, body.shown[id]);
      if (outcome) counts[outcome]++;
      if (outcome && outcome !== "kept") changed.push(id);
    }
    const [notes, reviews] = [transaction.objectStore("notes"), transaction.objectStore("reviews")];
    const revision = (text?: string) => parsed(NotesRow, text)?.revision ?? -1;
    for (const [key, text] of body.notes)
      if (revision(text) > revision(asRow(await notes.get(key))?.text))
        await notes.put(newRow(text), key);
    for (const [key, text] of body.reviews) {
      const record = parsed(ReviewRow, text)?.record;
      if (record && !parsed(ReviewRow, asRow(await reviews.get(key))?.text))
        await reviews.put(newRow(JSON.stringify({ record, result: null })), key);
    }
    return counts;
  });
  for (const table of changed) announce({ table });
  return counts;
}

function opened(text: string): Body {
  if ((parsed(Formatted, text)?.format ?? 0) > FILE_FORMAT) throw new Refusal("newer-backup");
  const sealed = parsed(Sealed, text);
  const whole = sealed && sealed.checksum === checksum(sealed.body);
  const body = whole ? parsed(Body, sealed.body) : undefined;
  if (!body) throw new Refusal("damaged-backup");
  if (body.tables.some(([, table]) => isNewer(table))) throw new Refusal("newer-backup");
  return body;
}

/** Gives nothing for a copy that was damaged before it was saved. */
async function mergeTable(
  transaction: Writing,
  id: string,
  text: string,
  shown: unknown,
): Promise<keyof Imported | undefined> {
  const [tables, shownStore] = [
    transaction.objectStore("tables"),
    transaction.objectStore("shown"),
  ];
  const theirs = copyOf(id, text);
  if (!theirs) return undefined;
  const row = asRow(await tables.get(id));
  const ours = copyOf(id, row?.text);
  if (isNewer(row?.text) || (ours && !goesOnFrom(theirs, ours))) return "kept";
  await tables.put(newRow(text), id);
  if (isShown(shown, id)) await shownStore.put(shown, id);
  else await shownStore.delete(id);
  return row ? "updated" : "added";
}

type Copy = z.infer<typeof TableRow>["table"];

function copyOf(id: string, text: string | undefined): Copy | undefined {
  const table = parsed(TableRow, text)?.table;
  return table?.id === id ? table : undefined;
}

/** A copy that was played another way doesn't go on from ours, however long it is. */
function goesOnFrom(theirs: Copy, ours: Copy): boolean {
  const [made, more] = [ours.game?.moves ?? [], theirs.game?.moves ?? []];
  if (JSON.stringify(more.slice(0, made.length)) !== JSON.stringify(made)) return false;
  return more.length > made.length || theirs.version > ours.version;
}
