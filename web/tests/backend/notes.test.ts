import { expect, test } from "vitest";
import { MAX_CASES } from "../../src/backend/generated/catalog";
import type { SheetCase } from "../../src/backend/generated/types";
import { dice } from "../sheets/marks";
import { closeTabs, openTab, pass, server } from "./stage";

async function openNotes() {
  const table = await (await openTab()).openTable();
  const notebook = table.notebook(0);
  await pass(0);
  return { table, notebook };
}

function elsewhere(crossed: number[], revision = server.notes.revision + 1) {
  server.notes = { revision, sheet: { rows: {}, crossed } };
}

const kept = () => [...server.notes.sheet.crossed].sort((a, b) => a - b);

test("two devices' marks and rubbings out are merged, and undo takes back one's own", async () => {
  elsewhere([1, 2]);
  const { notebook } = await openNotes();
  elsewhere([2, 3]);
  notebook.cross(2, 4);
  await pass(1);
  expect(kept()).toEqual([3, 4]);
  notebook.undo();
  await pass(1);
  expect(kept()).toEqual([2, 3]);
  elsewhere([9]);
  await pass(20);
  expect(notebook.value.crossed).toEqual([9]);
});

test("a sheet that fails to load says so, takes marks, and is merged later", async () => {
  elsewhere([1]);
  server.errors = { "GET notes": [503, "database"] };
  const { table, notebook } = await openNotes();
  notebook.cross(2);
  await pass(5);
  expect([table.notesTrouble.value, notebook.value.crossed, kept()]).toEqual([
    "unloaded",
    [2],
    [1],
  ]);
  server.errors = {};
  await pass(5);
  expect([table.notesTrouble.value, kept()]).toEqual([null, [1, 2]]);
});

test("a mark whose reply was lost stays rubbed out", async () => {
  const { notebook } = await openNotes();
  server.line = "loses replies";
  notebook.cross(1);
  await pass(1);
  notebook.undo();
  closeTabs();
  server.line = "up";
  await openNotes();
  await pass(1);
  expect(kept()).toEqual([]);
});

test("marks that a restored backup lacks are sent again", async () => {
  const { notebook } = await openNotes();
  for (const index of [1, 2]) {
    notebook.cross(index);
    await pass(1);
  }
  elsewhere([1], 1);
  await pass(20);
  expect(kept()).toEqual([1, 2]);
});

test("a page of the first release loses nothing, and erases no mark made here", async () => {
  elsewhere([1, 2], Date.now());
  const { notebook } = await openNotes();
  notebook.cross(3);
  await pass(1);
  elsewhere([2, 4], Date.now());
  await pass(20);
  expect(kept()).toEqual([2, 3, 4]);
});

test("in random histories of two tabs, a device and a bad line, no mark is lost", async () => {
  for (let seed = 0; seed < 8; seed++) {
    closeTabs();
    localStorage.clear();
    elsewhere([], 0);
    const roll = dice(seed);
    const tabs = [await openNotes(), await openNotes()];
    const all = Array.from({ length: 20 }, (_, index) => index);
    for (const index of all) {
      server.line = (["up", "down", "loses replies"] as const)[roll(3)] ?? "up";
      const tab = tabs[roll(3)];
      if (tab) tab.notebook.cross(index);
      else elsewhere([...kept(), index]);
      await pass(roll(4) * roll(4) * 0.2);
    }
    server.line = "up";
    await pass(20);
    expect(kept(), `seed ${seed}`).toEqual(all);
  }
});

const casesOf = (count: number): SheetCase[] =>
  Array.from({ length: count }, (_, at) => ({
    id: `x${at}`,
    row: "target",
    cells: {},
    struck: false,
  }));

test("cases merge cell by cell, and ticks and holders one by one", async () => {
  const { notebook } = await openNotes();
  const id = notebook.addCase("target", { A: "1" }) ?? "";
  await pass(1);
  const { revision, sheet } = server.notes;
  const cases = [{ id, row: "target" as const, cells: { C: "5g" }, struck: true }];
  server.notes = {
    revision: revision + 1,
    sheet: { ...sheet, cases, ticked: [1], holders: { 3: "1" } },
  };
  notebook.editCase(id, { cells: { A: "1", B: "2" } });
  notebook.tick(2);
  notebook.hold(4, "2");
  await pass(1);
  expect(server.notes.sheet).toMatchObject({ ticked: [2, 1], holders: { 3: "1", 4: "2" } });
  expect(server.notes.sheet.cases).toEqual([{ ...cases[0], cells: { B: "2", C: "5g" } }]);
});

test("undoing the first case clears it on the server too", async () => {
  const { notebook } = await openNotes();
  notebook.addCase("target", {});
  await pass(1);
  notebook.undo();
  await pass(1);
  expect(server.notes.sheet.cases).toEqual([]);
});

test("a merge that overflows the cases goes on saving, and loses none", async () => {
  const { notebook } = await openNotes();
  server.notes = { revision: 1, sheet: { rows: {}, crossed: [], cases: casesOf(MAX_CASES) } };
  const id = notebook.addCase("target", {}) ?? "";
  notebook.cross(7);
  await pass(30);
  expect([kept(), server.notes.sheet.cases?.length]).toEqual([[7], MAX_CASES]);
  expect(notebook.cases).toHaveLength(MAX_CASES + 1);
  notebook.deleteCase(id);
  await pass(1);
  expect(server.notes.sheet.cases).toEqual(casesOf(MAX_CASES));
});
