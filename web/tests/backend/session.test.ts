import { expect, test, vi } from "vitest";
import { openTab, pass, Socket, server } from "./stage";

const MOVE = { ask: "range", seat: 1 } as const;

async function afterTwoMoves() {
  server.moves = [MOVE, MOVE];
  const tab = await openTab();
  const table = await tab.openTable();
  Socket.last.say(server.snapshot);
  const shown = () => [table.snapshot.value?.view?.moves.length, table.restored.value];
  return { tab, table, shown };
}

function holdNextReply(): () => void {
  let release = () => {};
  server.delay = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

test("neither a late reply nor a late message rolls the table back", async () => {
  const { table, shown } = await afterTwoMoves();
  const [old, release] = [server.snapshot, holdNextReply()];
  void table.poll();
  server.moves.push(MOVE);
  Socket.last.say(server.snapshot);
  release();
  await pass(0);
  Socket.last.say(old);
  expect(shown()).toEqual([3, false]);
  await pass(0);
  expect(shown()).toEqual([3, false]);
});

test("a restored table is shown, and is called so until the next move", async () => {
  const { shown } = await afterTwoMoves();
  for (const [moves, restored] of [[[], true] as const, [[MOVE], false] as const]) {
    server.moves = [...moves];
    Socket.last.say(server.snapshot);
    await pass(0);
    expect(shown()).toEqual([moves.length, restored]);
  }
});

test("a late reply from before the restoring doesn't bring the lost game back", async () => {
  const { table, shown } = await afterTwoMoves();
  const release = holdNextReply();
  table.play({ ask: "sum-all" });
  server.moves = [];
  await table.poll();
  release();
  await pass(0);
  expect(shown()).toEqual([0, true]);
});

test("a move chosen in the lost part of a game is refused, not played", async () => {
  const { tab, table, shown } = await afterTwoMoves();
  server.moves = [];
  table.play({ ask: "sum-all" });
  await pass(0);
  expect([shown(), server.moves, tab.refused.value.length]).toEqual([[0, true], [], 1]);
});

test("a silent line is noticed in ten seconds, and a quiet one is not", async () => {
  const { table } = await afterTwoMoves();
  Socket.last.send.mockImplementation(() => Socket.last.say("pong"));
  for (let second = 0; second < 27; second++) {
    await pass(1);
    expect(table.online.value).toBe(true);
  }
  const silent = Socket.last;
  silent.send.mockReset();
  server.line = "silent";
  await pass(10);
  expect(table.online.value).toBe(false);
  expect(silent.close).toHaveBeenCalled();
  expect(Socket.last).not.toBe(silent);
});

test("a closed socket is replaced although the phone's clock has been set back", async () => {
  await afterTwoMoves();
  const closed = Socket.last;
  closed.onclose();
  vi.setSystemTime(Date.now() - 3_600_000);
  await pass(4);
  expect(Socket.last).not.toBe(closed);
});

test("a socket that closes or never speaks is replaced, until the session ends", async () => {
  const { table } = await afterTwoMoves();
  const sockets = new Set([Socket.last]);
  Socket.last.onclose();
  for (const seconds of [4, 11]) {
    await pass(seconds);
    sockets.add(Socket.last);
  }
  table.close();
  await pass(60);
  expect([sockets.size, sockets.has(Socket.last)]).toEqual([3, true]);
});

test("a damaged table ends the session with the reason", async () => {
  server.errors["GET snapshot"] = [500, "damaged"];
  const table = await (await openTab()).openTable();
  expect([table.missing.value, table.online.value]).toEqual(["Damaged", true]);
  expect(Socket.last.close).toHaveBeenCalled();
});
