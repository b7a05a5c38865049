import { expect, test } from "vitest";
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
