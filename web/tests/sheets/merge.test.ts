import { expect, test } from "vitest";
import { stored } from "../../src/app/stored";
import type { Sheet } from "../../src/backend/generated/types";
import { Editor, scratch } from "../../src/sheets/editor";
import { merge } from "../../src/sheets/merge";
import { BLANK_SHEET, BLANK_SLOT, Notebook } from "../../src/sheets/notebook";
import { dice, marksOn, toggle } from "./marks";

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);

function scribbled(sheet: Sheet, roll: (sides: number) => number): Sheet {
  const notebook = new Notebook(scratch(sheet));
  for (let left = roll(12); left > 0; left--) {
    if (roll(5)) toggle(notebook, roll);
    else notebook.undo();
  }
  return notebook.value;
}

test("in random histories, each mark is as the side that changed it left it", () => {
  for (const seed of SEEDS) {
    const roll = dice(seed);
    const base = scribbled(BLANK_SHEET, roll);
    const [mine, theirs] = [scribbled(base, roll), scribbled(base, roll)];
    const [b, m, t] = [marksOn(base), marksOn(mine), marksOn(theirs)];
    const expected = [...new Set([...m, ...t])].filter(
      (mark) => !b.includes(mark) || (m.includes(mark) && t.includes(mark)),
    );
    for (const merged of [merge(base, mine, theirs), merge(base, theirs, mine)]) {
      expect(marksOn(merged), `seed ${seed}`).toEqual(expected.sort());
      for (const slot of Object.values(merged.rows).flat())
        expect(Object.keys(slot).sort()).toEqual(["colors", "numbers", "tile"]);
    }
  }
});

test("in random histories, undoing everything leaves just the other tab's marks", () => {
  for (const seed of SEEDS) {
    const roll = dice(seed);
    const place = scratch(BLANK_SHEET);
    const [mine, other] = [new Notebook(place), new Notebook(place)];
    const alone = new Notebook(scratch(BLANK_SHEET));
    for (let step = 0; step < 20; step++) {
      const [row, at, number] = [String(roll(2)), roll(3), 2 * roll(5)];
      const own = roll(2);
      for (const book of own ? [mine] : [other, alone])
        book.mark(row, at, {
          numbers: [...new Set([...book.slot(row, at).numbers, number + own])],
        });
    }
    while (mine.canUndo) mine.undo();
    expect(marksOn(place.value), `seed ${seed}`).toEqual(marksOn(alone.value));
  }
});

test("of two tiles in one slot mine stands, and a tile outlasts a rubbing out", () => {
  const slot = (tile: string | null) => ({ ...BLANK_SLOT, tile });
  expect(merge(slot(null), slot("1b"), slot("2w")).tile).toBe("1b");
  expect(merge(slot("3b"), slot(null), slot("2w")).tile).toBe("2w");
});

test("undo leaves a tile that another tab has put in the place of mine", () => {
  const place = scratch(BLANK_SHEET);
  const mine = new Notebook(place);
  mine.mark("target", 0, { tile: "1b" });
  new Notebook(place).mark("target", 0, { tile: "2w" });
  mine.undo();
  expect(mine.slot("target", 0).tile).toBe("2w");
});

test("optional fields merge too: rows by their ids, sets and maps", () => {
  type Wider = { cases?: { id: string; ticks: number[] }[]; holders?: Record<string, number> };
  const row = (id: string, ...ticks: number[]) => ({ id, ticks });
  const merged = merge<Wider>(
    { cases: [row("a"), row("b"), row("c"), row("d")] },
    { cases: [row("c", 1), row("d"), row("e")], holders: { "1b": 0 } },
    { cases: [row("a"), row("b", 7), row("c", 2), row("f")], holders: { "2w": 1 } },
  );
  expect(merged).toEqual({
    cases: [row("c", 1, 2), row("e"), row("b", 7), row("f")],
    holders: { "1b": 0, "2w": 1 },
  });
});

test("rules keep a list whole, by position, or by what its items are about", () => {
  const said = (question: string, ...answer: string[]) => ({ question, answer });
  const merged = merge(
    { names: ["", ""], entries: [said("x", "A"), said("x", "A")] },
    { names: ["Ali", ""], entries: [said("x", "A"), said("x", "A"), said("y", "B")] },
    { names: ["", "Ali"], entries: [said("x", "A"), said("x", "D"), said("y", "C"), said("z")] },
    { names: "positions", answer: "whole", entries: (it: { question: string }) => it.question },
  );
  expect(merged).toEqual({
    names: ["Ali", "Ali"],
    entries: [said("x", "A"), said("x", "D"), said("y", "B"), said("z")],
  });
});

test("a tab that has not heard of another's change keeps it, and hears of it later", () => {
  const editor = new Editor(stored("behind", { marks: [1] }));
  expect(editor.value.marks).toEqual([1]);
  localStorage.setItem("ramz.behind", '{"marks": [1, 2]}');
  editor.change({ marks: [1, 3] });
  expect(editor.value.marks).toEqual([1, 3, 2]);
  localStorage.setItem("ramz.behind", '{"marks": [3, 4]}');
  dispatchEvent(new Event("storage"));
  expect(editor.value.marks).toEqual([3, 4]);
});

test("a named sheet can be undone when it is opened again", () => {
  const open = () => new Notebook(stored("reopened", BLANK_SHEET), "reopened");
  open().cross(4);
  open().undo();
  expect([open().value.crossed, open().canUndo]).toEqual([[], false]);
});
