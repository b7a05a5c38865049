import { expect, test } from "vitest";
import { TILES } from "../../src/backend/generated/catalog";
import type { Help, SeatView, SheetCase } from "../../src/backend/generated/types";
import { spans, spokenOf } from "../../src/board/sheet/paper/spans";
import { Pen } from "../../src/board/sheet/pen";
import { cellAt } from "../../src/sheets/cases";
import { scratch } from "../../src/sheets/editor";
import { BLANK_SHEET, Notebook } from "../../src/sheets/notebook";
import { holdersOf } from "../../src/sheets/settle";
import { codeAt, indexesOf } from "../../src/ui/pieces/indexes";

function sit(help: Partial<Help> = {}, hand = "2b 2w 3b 4w 8b", name?: string) {
  const book = new Notebook(scratch(BLANK_SHEET), name);
  const view = { hand, over: false } as SeatView;
  const scene = {
    view,
    sitters: [],
    length: 5,
    help: { rows: {}, crossed: [], codes: null, ...help },
  };
  const pen = new Pen(scene, book);
  const tap = (tiles: string) => {
    for (const tile of tiles.split(" ")) pen.tap(TILES.findIndex((one) => one.startsWith(tile)));
  };
  const cases = () =>
    book.cases.map(({ cells }) => [0, 1, 2, 3, 4].map((at) => cellAt(cells, at) ?? "_").join(" "));
  const declared = () => {
    pen.declare();
    return codeAt(pen.picked);
  };
  return { book, pen, tap, cases, declared };
}

test("five cases take one tap for each number, and one to begin", () => {
  const { pen, tap, cases } = sit();
  const five = ["0 1 5 6 9", "0 1 5 7 8", "1 1 4 7 9", "1 1 4 8 8", "0 0 6 7 7"];
  pen.addCase("target");
  tap(five.join(" "));
  expect(cases()).toEqual(five);
});

test("a case starts from what is settled, and the cursor passes over it", () => {
  const { book, pen, tap, cases } = sit({ rows: { target: [[], [], [], [], ["9b", "9w"]] } });
  book.mark("target", 1, { tile: "1w" });
  pen.addCase("target");
  tap("0 5 6 1");
  pen.fill();
  pen.colored.value = true;
  tap("7b");
  expect(cases()).toEqual(["0 1w 5 6 9", "1 1w _ 7b 9"]);
});

test("undo takes the cursor back with the cell, and over the start of a case", () => {
  const { pen, tap, cases } = sit();
  pen.addCase("target");
  tap("0 1 5 6 8 3");
  pen.undo();
  pen.undo();
  tap("9");
  expect(cases()).toEqual(["0 1 5 6 9"]);
});

test("a copy lies below its case, and a case goes into the slots in one step", () => {
  const { book, pen, tap, cases } = sit();
  pen.addCase("target");
  tap("0 1 5 6 9 1");
  pen.copyCase(book.cases[0] as SheetCase);
  tap("1");
  expect(cases()).toEqual(["0 1 5 6 9", "1 1 5 6 9", "1 _ _ _ _"]);
  book.mark("target", 0, { tile: "0w" });
  pen.takeCase(book.cases[0] as SheetCase);
  expect(book.value.rows.target?.map(({ tile, numbers }) => tile ?? numbers)).toEqual([
    "0w",
    [1],
    "5g",
    [6],
    [9],
  ]);
  book.undo();
  expect(book.value.rows.target).toHaveLength(1);
});

test("a case is declared with the colors that pairs, crosses and the help give", () => {
  const { book, pen, tap } = sit({ crossed: ["4w"] });
  tap("7b");
  pen.addCase("target");
  tap("1 1 4 7 9");
  pen.declareCase(book.cases[0] as SheetCase);
  expect(codeAt(pen.picked)).toBe("1b 1w 4b 7w");
});

test("declaring starts from marks, crosses and help together", () => {
  const { book, tap, declared } = sit({ rows: { target: [["0b", "1b"], [], [], [], []] } });
  tap("0b 7w");
  book.mark("target", 1, { numbers: [5] });
  book.mark("target", 2, { numbers: [5] });
  book.mark("target", 3, { numbers: [7] });
  book.mark("target", 4, { numbers: [7, 9], colors: ["b"] });
  expect(declared()).toBe("1b 5g 5g 7b 9b");
});

test("the five tiles that crosses and holders leave are the code", () => {
  const { book, declared } = sit();
  const left = indexesOf("0w 3w 5g 6b 9w 9b".split(" "));
  book.cross(...[...TILES.keys()].filter((index) => !left.includes(index)));
  expect(declared()).toBe("");
  book.hold(TILES.indexOf("9b"), "1");
  expect(declared()).toBe("0w 3w 5g 6b 9w");
});

test("my 5 and another's 5 leave none for the center", () => {
  const { book, declared } = sit({ crossed: ["5g"] }, "0b 1b 2b 3b 5g");
  book.mark("target", 0, { numbers: [4, 5], colors: ["b", "g"] });
  expect(declared()).toBe("");
  book.mark("1", 0, { tile: "5g" });
  expect(declared()).toBe("4b");
});

test("picks outlast a look at the sheet and another screen, and follow new marks", () => {
  const { book, pen, tap, declared } = sit({}, undefined, "picks");
  book.mark("target", 0, { tile: "0b" });
  book.mark("target", 1, { tile: "1b" });
  pen.declare();
  tap("0b 9w");
  pen.openSlot("target", 1, "sure");
  tap("1w");
  expect(declared()).toBe("1w 9w");
  expect(codeAt(new Pen(pen.scene, book).picked)).toBe("1w 9w");
  pen.declared();
  expect(declared()).toBe("0b 1w");
});

test("a holder comes from the strip, a slot or the help, and mine stands", () => {
  const { book, pen } = sit({ rows: { 1: [["0b"], ["1b"], ["5g"], ["5g"], ["6b", "6w"]] } });
  book.hold(0, "2");
  book.mark("target", 4, { tile: "9w" });
  const held = [...holdersOf(pen.written)].map(
    ([at, { row, byHelp }]) => `${TILES[at]} ${row} ${byHelp}`,
  );
  expect(held).toEqual(["0b 2 false", "9w target false", "1b 1 true", "5g 1 true", "5g 1 true"]);
});

test("a clue lies under the positions that it speaks of", () => {
  expect(spans("sum-right", 20, 5)).toEqual([[2, 4]]);
  expect(spans("sum-middle", 9, 4)).toEqual([[1, 2]]);
  expect(spans("sum-black", 9, 5)).toEqual([[0, 4]]);
  expect(spans("c-above-4", false, 5)).toEqual([[2, 2]]);
  expect(spans("where-3", [], 4)).toEqual([[0, 3]]);
  expect(spans("consecutive", ["AB", "CDE"], 5).join(" ")).toBe("0,1 2,4");
  expect(spokenOf("range", 7, 5)).toEqual([0, 4]);
});
