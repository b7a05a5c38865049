import * as z from "zod/mini";
import { LEVELS, PLAYER_COUNTS, RULE_SETS, TILES } from "../../../backend/generated/catalog";
import type { NumberedMove } from "../../../backend/generated/types";
import { words } from "./words";

/** Raise it when an older Ramz would misread a file, and add a fixture of the new one. */
const VERSION = 1;
const MAX_BYTES = 200_000_000;

export interface Backup {
  /** When it was saved, in ISO 8601. */
  saved: string;
  /** The token of the browser that saved it, if that browser had a server. */
  token: string | null;
  /** Browser storage, by key. */
  storage: Record<string, unknown>;
  /** The device's tables, as the worker gives them. Null if there are none. */
  device: string | null;
  /** Moves at those tables that wait in the outbox, as on a full disk. */
  moves: { subject: string; load: NumberedMove }[];
}

const envelope = z.object({
  saved: z.iso.datetime(),
  token: z.nullable(z.string().check(z.regex(/^[\w-]{32,128}$/))),
  storage: z.record(z.string(), z.unknown()),
  device: z.nullable(z.string()),
  moves: z.array(
    z.object({
      subject: z.string(),
      load: z.looseObject({ number: z.int(), move: z.looseObject({}) }),
    }),
  ),
});

const count = z.int().check(z.nonnegative());
const texts = z.array(z.string());
const answer = z.union([z.boolean(), z.number(), texts]);
const tile = z.enum(TILES);
const code = z.string().check(z.regex(/^\d[bwg]( \d[bwg]){3,4}$/));
const slot = z.object({ numbers: z.array(count), colors: texts, tile: z.nullish(tile) });
const sheetCase = z.object({
  id: z.string(),
  row: z.string(),
  cells: z.record(z.string(), z.string()),
});
const sheet = z.object({
  rows: z.record(z.string(), z.array(slot)),
  crossed: z.array(count),
  cases: z.nullish(z.array(sheetCase)),
  ticked: z.nullish(z.array(count)),
  holders: z.nullish(z.record(z.string(), z.string())),
});
const notes = z.object({ revision: count, sheet });
const attempt = z.object({
  sheet,
  wrong: z.array(code),
  hints: count,
  hinted: z.optional(texts),
  solution: z.optional(code),
});
const entry = z.object({
  who: z.nullish(count),
  question: z.nullish(z.string()),
  answer: z.nullish(answer),
  wrong: z.nullish(code),
});
const companion = z.object({
  sheet: z.object({
    players: z.literal(PLAYER_COUNTS),
    hand: code,
    names: texts,
    entries: z.array(entry),
  }),
  title: z.nullish(z.string()),
  cards: texts,
  told: z.nullish(texts),
  revealed: z.array(z.nullable(code)),
  started: z.number(),
  notes: z.nullish(sheet),
  own: z.nullish(z.object({ hand: code, answers: z.record(z.string(), answer) })),
});

/** What the screens rely on, by key. The first match counts, and a key without one is free. */
const SHAPES: [RegExp, z.ZodMiniType][] = [
  [/^(language|digits)$/, z.enum(["en", "fa"])],
  [/^theme$/, z.enum(["light", "dark"])],
  [/^(name|sound\.offered)$/, z.string()],
  [/^level$/, z.enum(LEVELS)],
  [/^help$/, z.enum(["paper", "facts", "full"])],
  [/^(sound|vibration|effects|lesson\.offered)$/, z.boolean()],
  [/^lesson\./, count],
  [/^bots\.players$/, z.literal(PLAYER_COUNTS)],
  [/^(new|one-phone)\.others$/, z.array(z.enum(["human", ...LEVELS]))],
  [/^(new|one-phone)\.rules$/, z.enum(RULE_SETS)],
  [/^(new|one-phone)\.clock$/, count],
  [/^(new\.guests|sheets|puzzle\.days)$/, texts],
  [/^sheets\.(show|pasted|opened)$/, z.string()],
  [/^sheet\./, companion],
  [/^puzzle\..*\.solution$/, code],
  [/^puzzle\./, attempt],
  [/^notes-copy\./, z.object({ sheet, base: notes, sent: z.optional(notes) })],
];

/** Who this browser is, what it has yet to send and what it has downloaded mean nothing elsewhere. */
export const travels = (key: string): boolean =>
  !/^(token($|\.)|outbox\.|drafts\.|move\.|notes\.|seats\.|games\.(server|sent|refused)$|birds$|offline)/.test(
    key,
  );

export function isSound(key: string, value: unknown): boolean {
  const [, shape] = SHAPES.find(([keys]) => keys.test(key)) ?? [];
  return !shape || z.safeParse(shape, value).success;
}

export const writeBackup = (backup: Backup): string =>
  JSON.stringify({ ramz: "backup", version: VERSION, ...backup });

/** Fails, in the player's words, unless the whole file can be used. */
export async function readBackup(file: Blob): Promise<Backup> {
  const head = await file.slice(0, 200).text();
  if (!/^\s*\{/.test(head)) throw new Error(words.notABackup);
  if (file.size > MAX_BYTES) throw new Error(words.tooLarge);
  const text = await file.text();
  let content: Record<string, unknown>;
  try {
    content = JSON.parse(text.trim());
  } catch {
    throw new Error(/"ramz":\s*"backup"/.test(head) ? words.cut : words.notABackup);
  }
  if (content.ramz !== "backup") throw new Error(words.notABackup);
  if (typeof content.version === "number" && content.version > VERSION)
    throw new Error(words.newer);
  if (content.version !== VERSION) throw new Error(words.damaged("version"));
  const read = z.safeParse(envelope, content);
  if (!read.success) throw new Error(words.damaged(String(read.error.issues[0]?.path[0])));
  const storage = Object.entries(read.data.storage).filter(([key]) => travels(key));
  for (const [key, value] of storage)
    if (!isSound(key, value)) throw new Error(words.damaged(key.slice(0, 60)));
  return { ...read.data, storage: Object.fromEntries(storage) };
}
