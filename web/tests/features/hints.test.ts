import { expect, test } from "vitest";
import type { Advice, Mark, Sheet } from "../../src/backend/generated/types";
import { writeAll } from "../../src/board/speech/marks";
import { stands } from "../../src/features/hints/staleness";
import { scratch } from "../../src/sheets/editor";
import { BLANK_SHEET, Notebook } from "../../src/sheets/notebook";

const notebook = (sheet: Sheet = BLANK_SHEET) => new Notebook(scratch(sheet));
const at = (place: number | null, tiles: string): Mark => ({
  row: "target",
  at: place,
  tiles: tiles.split(" "),
});
const advice = (marks: Mark[], rows: string[] = [], kind: Advice["kind"] = "fact"): Advice => ({
  kind,
  marks,
  cases: rows.map((row) => ({ row: row.replace("!", ""), fits: !row.startsWith("!") })),
  cases_of: "target",
  clues: [],
  nudge: { en: "", fa: "" },
  reason: null,
  question: null,
});
const LISTED = advice([at(0, "0b"), at(4, "9b 9w")], ["0b 3 ? ? 9", "0b 4w ? ? 9", "!1b 3 ? ? 9"]);

test("marks and open cases are written as one step to undo", () => {
  const book = notebook();
  writeAll(book, LISTED);
  expect([book.slot("target", 0).tile, book.slot("target", 4).numbers]).toEqual(["0b", [9]]);
  expect(book.cases.map(({ cells }) => cells)).toEqual([
    { A: "0b", B: "3", E: "9" },
    { A: "0b", B: "4w", E: "9" },
  ]);
  book.undo();
  expect([book.canUndo, book.cases, book.slot("target", 0).tile]).toEqual([false, [], null]);
});

test("a case is not written twice, nor where it is the only one", () => {
  const book = notebook();
  book.addCase("target", { A: "0", B: "3", E: "9" });
  writeAll(book, LISTED);
  writeAll(book, LISTED);
  writeAll(book, advice([at(1, "3b 3w")], ["0b 3 5g 6b 9"]));
  expect(book.cases.map(({ cells, struck }) => [cells.B, struck])).toEqual([
    ["3", false],
    ["4w", true],
  ]);
});

test("a cross strikes the cases that need its tile, in its own row only", () => {
  const book = notebook();
  book.addCase("target", { B: "4w" });
  book.addCase("target", { B: "4" });
  book.addCase("1", { B: "4w" });
  writeAll(book, advice([at(null, "4w")]));
  expect(book.cases.map(({ struck }) => struck)).toEqual([true, false, false]);
});

test("a hint stands while it is copied by hand, until it is all there", () => {
  const hint = advice([at(0, "0b"), at(1, "3b 3w 4b 4w")]);
  const book = notebook();
  const after = (change: () => void) => {
    change();
    return stands(hint, BLANK_SHEET, book.value);
  };
  expect(after(() => book.tick(2))).toBe(true);
  expect(after(() => book.mark("target", 0, { tile: "0b" }))).toBe(true);
  expect(after(() => book.mark("target", 1, { numbers: [3] }))).toBe(true);
  expect(after(() => book.mark("target", 1, { numbers: [3, 4] }))).toBe(false);
});

test.each<[string, (book: Notebook) => void]>([
  ["another slot", (book) => book.mark("target", 2, { numbers: [7] })],
  ["a cross", (book) => book.cross(3)],
  ["a mark against it", (book) => book.mark("target", 0, { tile: "1b" })],
  ["a premise rubbed out", (book) => book.mark("target", 3, { numbers: [] })],
  ["a case deleted", (book) => book.deleteCase(book.cases[0]?.id ?? "")],
])("%s makes a hint stale", (_, change) => {
  const book = notebook();
  book.mark("target", 3, { numbers: [8] });
  book.addCase("target", { A: "0" });
  const before = book.value;
  change(book);
  expect(stands(LISTED, before, book.value)).toBe(false);
});

test("a slip is stale once its mark is corrected", () => {
  const book = notebook();
  book.mark("target", 0, { tile: "1b" });
  const [slip, before] = [advice([at(0, "1b")], [], "slip"), book.value];
  expect(stands(slip, before, before)).toBe(true);
  book.mark("target", 0, { tile: "1w" });
  expect(stands(slip, before, book.value)).toBe(false);
});
