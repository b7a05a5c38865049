import { expect, test, vi } from "vitest";
import { openTab, pass, Socket, server } from "./stage";

/** A phone that holds both seats, and gets a seat's view only by asking for it. */
async function sharedPhone() {
  const covered = { ...server.snapshot, held: [0, 1], view: { seat: null, moves: [] } };
  vi.stubGlobal("fetch", async (url: string, request: { method: string }) => {
    const reply = await server.fetch(url, request);
    const view = { seat: url.endsWith("seat=1") ? 1 : null, moves: [] };
    return reply.ok ? { ...reply, json: async () => ({ ...covered, view }) } : reply;
  });
  const table = await (await openTab()).openTable();
  Socket.last.say(covered);
  return { table, shown: () => [table.uncovered.value, table.snapshot.value?.view?.seat] };
}

test("tiles asked for on a dead line stay covered when it is back", async () => {
  const { table, shown } = await sharedPhone();
  server.line = "down";
  table.uncover(1);
  await pass(0);
  server.line = "up";
  await pass(30);
  expect(shown()).toEqual([null, null]);
  table.uncover(1);
  await pass(30);
  expect(shown()).toEqual([1, 1]);
});

test("tiles that come late stay covered", async () => {
  const { table, shown } = await sharedPhone();
  server.delay = new Promise((resolve) => setTimeout(resolve, 10_000));
  table.uncover(1);
  await pass(30);
  expect(shown()).toEqual([null, null]);
});

test("a busy server is asked again, and tiles in view outlast a dropped line", async () => {
  const { table, shown } = await sharedPhone();
  server.errors["GET snapshot"] = [503, "busy"];
  table.uncover(1);
  await pass(0);
  server.errors = {};
  await pass(2);
  server.line = "down";
  await pass(30);
  expect(shown()).toEqual([1, 1]);
});
