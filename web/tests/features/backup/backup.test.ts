import { beforeEach, expect, test, vi } from "vitest";
import { token } from "../../../src/app/identity";
import { keep, recall, recallAll, storageFails } from "../../../src/app/stored";
import { type DeviceGames, restoreAll, saveAll } from "../../../src/features/offline/backup/backup";
import { readBackup } from "../../../src/features/offline/backup/format";
import version1 from "./version-1.json?raw";

const FILE = JSON.parse(version1);
const DAY = "puzzle.easy.2026-12-25";
const PRACTICE = "puzzle.medium.3";
const PAD = "sheet.a8756869";
const MOVE = { number: 1, move: { ask: "count-white" }, seat: 1 };

const everything = () => Object.fromEntries(recallAll(""));
const marked = (tile: string, at = 0) => ({
  rows: {
    target: Array.from({ length: at + 1 }, (_, other) => ({
      numbers: [],
      colors: [],
      tile: other === at ? tile : null,
    })),
  },
  crossed: [],
});

let games: DeviceGames;
const restore = (text: string) => restoreAll(new Blob([text]), games);
const altered = (fields: object) => JSON.stringify({ ...FILE, ...fields });

function wipe() {
  for (const [key] of recallAll("")) if (key !== "token") keep(key, null);
}

beforeEach(() => {
  vi.unstubAllGlobals();
  wipe();
  games = {
    save: async () => "tables",
    restore: vi.fn(async () => 1),
    has: async (table) => table === "onthedeviceaaa",
  };
});

test("a file of the first version is restored whole", async () => {
  const own = token.peek();
  const restored = await restore(version1);
  expect(everything()).toEqual({ ...FILE.storage, token: own });
  expect(games.restore).toHaveBeenCalledWith(FILE.device);
  expect(restored).toMatchObject({ games: 1, puzzles: 2, days: 1, companion: 1 });
  expect(restored.otherToken).toBe(FILE.token);
});

test("what is saved comes back, but for what belongs to one browser", async () => {
  await restore(version1);
  const before = everything();
  keep("offline.phase", "ready");
  keep("games.server", { running: [] });
  keep("outbox.1.a", { kind: "move", subject: "ontheserveraaa", load: MOVE });
  const { text, leftOut } = await saveAll(games);
  wipe();
  expect((await restore(text)).otherToken).toBeNull();
  expect([everything(), leftOut]).toEqual([before, 0]);
});

test("a waiting move travels only with a table of the device", async () => {
  const move = { kind: "move", subject: "onthedeviceaaa", onDevice: true, load: MOVE };
  keep("outbox.1.a", move);
  const file = JSON.parse((await saveAll(games)).text);
  wipe();
  file.moves.push({ subject: "ontheserveraaa", load: MOVE });
  Object.assign(file.storage, { token: "b".repeat(40), "outbox.2.b": move, "move.x": MOVE });
  const own = token.peek();
  await restore(JSON.stringify(file));
  const { token: kept, ...rest } = everything();
  expect([kept, Object.values(rest)]).toEqual([own, [move]]);
});

test("restoring adds to what is here, and a second time changes nothing", async () => {
  keep("name", "Nima");
  keep("puzzle.days", ["2026-12-26"]);
  keep("lesson.duel", 4);
  keep(DAY, { sheet: marked("0b"), wrong: [], hints: 0 });
  keep(PRACTICE, { sheet: marked("9b", 4), wrong: ["0b 1b 2b 3b 4b"], hints: 0 });
  keep("sheets", ["mine"]);
  keep("sheet.mine", { ...FILE.storage[PAD], started: 1 });
  await restore(version1);
  const once = everything();
  expect(once).toMatchObject({
    name: "Nima",
    level: "hard",
    "puzzle.days": ["2026-12-26", "2026-12-25"],
    "lesson.duel": 4,
    sheets: ["mine", "a8756869"],
    [DAY]: FILE.storage[DAY],
    [PRACTICE]: {
      wrong: ["0b 1b 2b 3b 4b", "0b 1b 1w 2b 2w"],
      hints: 1,
      sheet: { rows: { target: [{ tile: "3w" }, {}, {}, {}, { tile: "9b" }] } },
    },
  });
  const again = await restore(version1);
  expect(everything()).toEqual(once);
  expect(again).toMatchObject({ puzzles: 0, days: 0, companion: 0, notes: 0, settings: 0 });
});

test("a result stays as it was", async () => {
  const solved = { ...FILE.storage[DAY], hints: 2 };
  keep(DAY, solved);
  await restore(version1);
  expect(recall(DAY)).toEqual(solved);
});

test("a table's notes get the marks of both", async () => {
  const key = "notes-copy.onthedeviceaaa.0";
  const base = { revision: 3, sheet: marked("1b") };
  keep(key, { sheet: marked("1b"), base });
  const theirs = { sheet: marked("4w", 1), base: { ...base, revision: 1 } };
  await restore(altered({ storage: { [key]: theirs } }));
  expect(recall(key)).toMatchObject({
    base,
    sheet: { rows: { target: [{ tile: "1b" }, { tile: "4w" }] } },
  });
});

test.each([
  ["has gone on since", (entries: object[]) => [...entries, { who: 0, question: "sum-all" }], 1],
  ["is behind", (entries: object[]) => entries.slice(0, 1), 2],
  ["went another way", () => [{ who: 0, question: "range", answer: 3 }], 2],
])("a companion sheet that %s is never overwritten", async (_, change, count) => {
  const { sheet, ...rest } = FILE.storage[PAD];
  const mine = { ...rest, sheet: { ...sheet, entries: change(sheet.entries) } };
  keep(PAD, mine);
  keep("sheets", ["a8756869"]);
  await restore(version1);
  await restore(version1);
  const listed = recall<string[]>("sheets")?.map((id) => recall(`sheet.${id}`));
  expect(listed).toEqual([mine, FILE.storage[PAD]].slice(0, count));
});

test("a file that an editor laid out, with a byte order mark, is read", async () => {
  await restore(`\ufeff${JSON.stringify(FILE, null, 2).replaceAll("\n", "\r\n")}`);
  expect(recall("name")).toBe("Sara");
});

test.each([
  ["empty", "", /not a file that/],
  ["a picture", "\x89PNG", /not a file that/],
  ["a game's record", '{"version": 1, "players": 2}', /not a file that/],
  ["cut short", version1.slice(0, -40), /cut short/],
  ["newer", altered({ version: 2, storage: [] }), /newer Ramz/],
  ["without storage", altered({ storage: null }), /damaged, at “storage”/],
  ["with a bad token", altered({ token: "/" }), /damaged, at “token”/],
  ["with a bad value", altered({ storage: { name: "A", [PAD]: {} } }), /at “sheet.a8756869”/],
])("a file that is %s is refused, and changes nothing", async (_, text, message) => {
  const before = everything();
  await expect(restore(text)).rejects.toThrow(message);
  expect(everything()).toEqual(before);
  expect(games.restore).not.toHaveBeenCalled();
});

test("a file that is too large is refused as that", async () => {
  const huge = Object.defineProperty(new Blob([version1]), "size", { value: 200_000_001 });
  await expect(readBackup(huge)).rejects.toThrow(/over 200 MB/);
});

test("nothing changes if the games can't be stored", async () => {
  keep("puzzle.days", ["2026-12-26"]);
  const before = everything();
  games.restore = () => Promise.reject(new Error("The device is full"));
  await expect(restore(version1)).rejects.toThrow("The device is full");
  expect(everything()).toEqual(before);
});

test("nothing changes if the browser's storage fills up", async () => {
  const before = everything();
  const real = localStorage;
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => real.getItem(key),
    removeItem: (key: string) => real.removeItem(key),
    setItem(key: string, text: string) {
      if (text.length > 300) throw new Error("quota");
      real.setItem(key, text);
    },
  });
  await expect(restore(version1)).rejects.toThrow(/storage is full/);
  vi.unstubAllGlobals();
  expect([everything(), storageFails.peek()]).toEqual([before, false]);
  expect(games.restore).not.toHaveBeenCalled();
});

test("one damaged value doesn't spoil the saved file", async () => {
  keep("name", "Sara");
  keep(PAD, { sheet: 7 });
  const { text, leftOut } = await saveAll(games);
  wipe();
  await restore(text);
  expect([recall("name"), leftOut]).toEqual(["Sara", 1]);
});
