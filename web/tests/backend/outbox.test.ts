import { expect, test, vi } from "vitest";
import { closeTabs, openTab, pass, server } from "./stage";

const ASK = { ask: "range" } as const;
const RESIGN = { resign: true };
const mine = (...moves: object[]) => moves.map((move) => ({ ...move, seat: 0 }));

async function offlineAtTheTable() {
  const tab = await openTab();
  const table = await tab.openTable();
  server.line = "down";
  return { tab, table };
}

test("a move is sent from another screen, and is shown as stalled until then", async () => {
  const { tab, table } = await offlineAtTheTable();
  table.play(ASK);
  table.close();
  await pass(60);
  expect(tab.stalled.value).toMatchObject([{ kind: "move", subject: "t" }]);
  server.line = "up";
  await pass(5);
  expect([server.moves, tab.stalled.value]).toEqual([mine(ASK), []]);
});

test("a question and a resignation outlast a reload, in order, if the clock goes back", async () => {
  const { table } = await offlineAtTheTable();
  table.play(ASK);
  table.play({ ask: "sum-all" });
  vi.setSystemTime(Date.now() - 3_600_000);
  table.play(RESIGN);
  await pass(1);
  closeTabs();
  server.line = "up";
  const tab = await openTab();
  await pass(1);
  expect([server.moves, tab.recallAll("outbox.")]).toEqual([mine(ASK, RESIGN), []]);
});

test("two tabs that send the same, and lose the replies, make each move once", async () => {
  const { table } = await offlineAtTheTable();
  table.play(ASK);
  table.play(RESIGN);
  const other = await openTab();
  server.line = "loses replies";
  await pass(10);
  server.line = "up";
  await pass(10);
  expect([server.moves, other.recallAll("outbox.")]).toEqual([mine(ASK, RESIGN), []]);
});

test("a tab takes over from one that was closed", async () => {
  await openTab();
  await pass(1);
  const errand = { kind: "move", subject: "t", load: { number: 0, move: ASK, seat: 0 } };
  localStorage.setItem("ramz.outbox.1.a", JSON.stringify(errand));
  dispatchEvent(new StorageEvent("storage", { key: "ramz.outbox.1.a" }));
  await pass(5);
  expect(server.moves).toEqual(mine(ASK));
});

test("a refusal is kept until it is read, and doesn't hold up a resignation", async () => {
  const { table } = await offlineAtTheTable();
  table.play(ASK);
  table.play(RESIGN);
  server.moves.push({ ask: "sum-all", seat: 0 });
  server.line = "up";
  await pass(5);
  expect(server.moves).toEqual(mine({ ask: "sum-all" }, RESIGN));
  closeTabs();
  const tab = await openTab();
  expect(tab.refused.value).toMatchObject([[expect.any(String), { refusal: "Stale-move" }]]);
  for (const [key] of tab.refused.value) tab.dismiss(key);
  expect(tab.refused.value).toEqual([]);
});

test("a resignation that comes after the end of the game is reported", async () => {
  const { tab, table } = await offlineAtTheTable();
  table.play(RESIGN);
  server.moves.push({ resign: true, seat: 1 });
  server.line = "up";
  await pass(5);
  expect(tab.refused.value).toHaveLength(1);
});

test("notes that can't be stored don't hold up a move", async () => {
  const table = await (await openTab()).openTable();
  server.errors["PUT notes"] = [503, "database"];
  table.notebook(0).cross(1);
  await pass(1);
  table.play(ASK);
  await pass(1);
  expect(server.moves).toEqual(mine(ASK));
});

test("a full storage is reported, and the move is still sent", async () => {
  const { tab, table } = await offlineAtTheTable();
  const full = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  vi.stubGlobal("localStorage", { getItem: () => null, setItem: full, removeItem: () => {} });
  table.play(ASK);
  expect(tab.storageFails.value).toBe(true);
  server.line = "up";
  await pass(5);
  expect([server.moves, tab.storageFails.value]).toEqual([mine(ASK), false]);
});

test("a move that an open page of the first release leaves behind is sent", async () => {
  await openTab();
  localStorage.setItem("ramz.move.t", JSON.stringify({ number: 0, move: ASK, seat: 0 }));
  dispatchEvent(new StorageEvent("storage", { key: "ramz.move.t" }));
  await pass(1);
  expect(server.moves).toEqual(mine(ASK));
});
