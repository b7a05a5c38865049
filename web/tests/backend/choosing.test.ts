import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { either } from "../../src/backend/either";
import { BackendError, type FailureKind } from "../../src/backend/errors";
import { merged } from "../../src/backend/games";
import type { GameSummary } from "../../src/backend/generated/types";
import { puzzleDay } from "../../src/backend/local/day";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const FAILURES = ["unreachable", "busy", "refused"];

/** An operation that ends like this after so many milliseconds. */
const ends = (outcome: string, ms: number) =>
  vi.fn(async () => {
    await new Promise((done) => setTimeout(done, ms));
    if (FAILURES.includes(outcome))
      throw new BackendError(outcome as FailureKind, outcome, outcome);
    return outcome;
  });

test.each([
  ["a quick first spares the second", ends("one", 100), ends("two", 1), "one", 100, 0],
  ["a refusal is an answer", ends("refused", 100), ends("two", 1), "refused", 100, 0],
  ["a silent first is overtaken", ends("one", 12_000), ends("two", 50), "two", 450, 1],
  ["a slow first may still win", ends("one", 600), ends("two", 5000), "one", 600, 1],
  ["a failed first loses its head start", ends("unreachable", 10), ends("two", 50), "two", 60, 1],
  ["a failed second leaves the first", ends("one", 900), ends("busy", 50), "one", 900, 1],
  ["two failures give the telling one", ends("unreachable", 10), ends("busy", 50), "busy", 60, 1],
])("%s", async (_, first, second, outcome, ms, asked) => {
  const began = Date.now();
  const ended = either(first, second, 400)
    .catch((error) => error.code)
    .then((value) => [value, Date.now() - began]);
  await vi.runAllTimersAsync();
  expect(await ended).toEqual([outcome, ms]);
  expect(second).toHaveBeenCalledTimes(asked);
});

test("the lists are merged by turn and time, and the records are summed", () => {
  const game = (table: string, since: number, due = false) =>
    ({ table, since, your_turn: due }) as GameSummary;
  const against = (level: string, won: number) => ({ level, won, lost: 1, drawn: 2, all_won: 1 });
  const { running, finished, record } = merged(
    {
      running: [game("a", 4), game("b", 1, true)],
      finished: [game("c", 1)],
      record: [against("expert", 1), against("easy", 2)],
    },
    {
      running: [game("d", 5), game("e", 2, true)],
      finished: [game("f", 2)],
      record: [against("expert", 3)],
    },
  );
  expect(running.map(({ table }) => table).join("")).toBe("ebda");
  expect(finished.map(({ table, onDevice }) => [table, onDevice])).toEqual([
    ["f", false],
    ["c", true],
  ]);
  expect(record).toEqual([
    against("easy", 2),
    { level: "expert", won: 4, lost: 2, drawn: 4, all_won: 2 },
  ]);
});

test.each([
  ["2026-03-20T20:29:59Z", "2026-03-20", 1],
  ["2026-03-20T20:30:00Z", "2026-03-21", 86_400],
])("the puzzles' day turns at midnight in Tehran: %s", (now, today, left) => {
  expect(puzzleDay(new Date(now))).toEqual({ today, seconds_left: left });
});
