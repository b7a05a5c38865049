import { expect, test } from "vitest";
import { TILES } from "../../src/backend/generated/catalog";
import type { MoveBody } from "../../src/backend/generated/types";
import {
  CheckedNotebook,
  checkMove,
  type Outcome,
  sheetAfter,
  type Task,
} from "../../src/features/lessons/checking";
import { BLANK_SLOT, type Notebook } from "../../src/sheets/notebook";

const READ: Task = { move: null, mark: null };
const EARLIER: Task = { move: null, mark: { row: "target", at: 4, tiles: ["8w"] } };
const SETTLE: Task = { move: null, mark: { row: "target", at: 3, tiles: ["8b"] } };
const CROSS: Task = { move: null, mark: { row: "target", at: null, tiles: ["7w"] } };
const ASK = { move: { ask: "where-8" }, mark: null } as Task;
const DECLARE = { move: { declare: "1w 2b 5g 8b 8w" }, mark: null } as Task;

type Tap = (book: Notebook) => void;
const cross = (tile: (typeof TILES)[number]) => (book: Notebook) => book.cross(TILES.indexOf(tile));
const pencil = (number: number) => (book: Notebook) =>
  book.mark("target", 3, { numbers: [number] });

function tapped(task: Task, ...taps: Tap[]) {
  const outcomes: Outcome[] = [];
  const start = sheetAfter([EARLIER]);
  const book = new CheckedNotebook(start, task, (outcome) => outcomes.push(outcome));
  for (const tap of taps) tap(book);
  return { outcomes, written: book.value !== start };
}

test.each<[Outcome, Task, Tap]>([
  ["wrongTile", CROSS, cross("7b")],
  ["closeTools", CROSS, (book) => book.mark("target", 0, { tile: "7w" })],
  ["closeTools", CROSS, (book) => book.hold(TILES.indexOf("7w"), "1")],
  ["wrongTile", SETTLE, (book) => book.mark("target", 3, { tile: "8w" })],
  ["wrongTile", SETTLE, pencil(7)],
  ["wrongTile", SETTLE, (book) => book.mark("target", 3, { colors: ["w"] })],
  ["wrongSlot", SETTLE, (book) => book.mark("target", 2, { tile: "8b" })],
  ["wrongSlot", SETTLE, (book) => book.mark("1", 3, { tile: "8b" })],
  ["wrongSlot", SETTLE, (book) => book.mark("target", 4, BLANK_SLOT)],
  ["slotFirst", SETTLE, cross("8b")],
  ["noCases", SETTLE, (book) => book.addCase("target", {})],
  ["noMarkNow", READ, cross("7b")],
  ["noMarkNow", ASK, pencil(8)],
])("a wrong mark gets %s and stays off the sheet (%#)", (outcome, task, tap) => {
  expect(tapped(task, tap)).toEqual({ outcomes: [outcome], written: false });
});

test("the wanted mark ends the step, in pencil too, and a tick needs no response", () => {
  expect(tapped(CROSS, (book) => book.tick(0), cross("7w")).outcomes).toEqual(["harmless", "done"]);
  const black: Tap = (book) => book.mark("target", 3, { colors: ["b"] });
  expect(tapped(SETTLE, pencil(8), black).outcomes).toEqual(["onlyPencilled", "done"]);
});

test.each<[Outcome, Task, MoveBody]>([
  ["done", ASK, { ask: "where-8" }],
  ["wrongNumber", ASK, { ask: "where-9" }],
  ["wrongCard", ASK, { ask: "range" }],
  ["noCodeNow", ASK, { declare: "1w 2b 5g 8b 8w" }],
  ["noCardNow", SETTLE, { ask: "range" }],
  ["wrongCode", DECLARE, { declare: "1w 2b 6b 8b 8w" }],
  ["done", DECLARE, { declare: "1w 2b 5g 8b 8w" }],
])("a move gets %s (%#)", (outcome, task, move) => {
  expect(checkMove(task, move)).toBe(outcome);
});
