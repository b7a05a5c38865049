import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { signalTurn } from "../../../src/app/alerts";
import { path } from "../../../src/app/router";
import { keep } from "../../../src/app/stored";
import { pushBackend } from "../../../src/backend/people/push";
import { note, watchingOn } from "../../../src/features/push/state";
import { dismiss, news, watchTurns } from "../../../src/features/push/watching";

vi.mock("../../../src/app/alerts", () => ({ signalTurn: vi.fn() }));
vi.mock("../../../src/backend/people/push", () => ({ pushBackend: { turns: vi.fn() } }));
vi.mock("../../../src/backend", () => ({
  backend: { games: async () => ({ running: [{ table: "a", your_turn: true }] }) },
}));

const turns = vi.mocked(pushBackend.turns);
const at = (table: string, turn: number | null, lively = true) => ({
  table,
  turn,
  lively,
  rivals: ["Sara"],
});
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const told = () => [news.value.map((it) => it.table), vi.mocked(signalTurn).mock.calls.length];
let tabs: (() => void)[];

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  for (const key of ["tables", "asked", "on"]) keep(`turns.${key}`, null);
  path.value = "/t/here";
  tabs = [watchTurns(), watchTurns()];
});
afterEach(() => {
  for (const stop of tabs) stop();
  vi.useRealTimers();
});

test("each turn is told once, and never that of the table on screen", async () => {
  note("a");
  turns.mockResolvedValue([at("a", 3), at("here", 1)]);
  await pass(25);
  expect(told()).toEqual([["a"], 1]);
  dismiss(news.value);
  await pass(25);
  expect(told()).toEqual([[], 1]);
  turns.mockResolvedValue([at("a", 5)]);
  await pass(10);
  expect(told()).toEqual([["a"], 2]);
  turns.mockResolvedValue([at("a", null)]);
  await pass(10);
  expect(told()).toEqual([[], 2]);
});

test("a turn that was seen at its table is no news, and Home's list needs no notice", async () => {
  note("a", { seen: 3, rung: 3 });
  turns.mockResolvedValue([at("a", 3)]);
  await pass(10);
  expect(told()).toEqual([[], 0]);
  path.value = "/";
  turns.mockResolvedValue([at("a", 5)]);
  await pass(10);
  expect(told()).toEqual([[], 1]);
});

test("two tabs ask as one, less when nothing happens, and not when nothing can", async () => {
  const askedIn = async (seconds: number) => {
    turns.mockClear();
    await pass(seconds);
    return turns.mock.calls.length;
  };
  note("here");
  expect(await askedIn(60)).toBe(0);
  note("a");
  turns.mockResolvedValue([at("a", null)]);
  expect(await askedIn(60)).toBe(6);
  turns.mockResolvedValue([at("a", null, false)]);
  expect(await askedIn(120)).toBe(2);
  watchingOn.value = false;
  expect(await askedIn(120)).toBe(0);
  watchingOn.value = true;
  turns.mockResolvedValue([]);
  expect(await askedIn(600)).toBe(1);
  note("a");
  turns.mockRejectedValue(new Error("down"));
  expect(await askedIn(150)).toBe(4);
});
