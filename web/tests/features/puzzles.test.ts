import { expect, test, vi } from "vitest";
import { backend } from "../../src/backend";
import type { Advice } from "../../src/backend/generated/types";
import { countHint, sendGuess, storedAttempt } from "../../src/features/puzzles/guesses";

const SOLUTION = "1w 2b 5g 8b 8w";
const WRONG = "1w 2b 6b 8b 8w";

function puzzle(seed: string) {
  const id = { level: "easy", seed } as const;
  vi.spyOn(backend, "guessPuzzle").mockImplementation(async (_, code) => ({
    correct: code === SOLUTION,
    clues: [],
  }));
  return {
    attempt: storedAttempt(id),
    guess: (code: string) =>
      sendGuess({ kind: "guess", subject: seed, load: { ...id, today: "2026-03-21", code } }),
    hint: (at: number) =>
      countHint(id, { kind: "fact", marks: [{ row: "target", at, tiles: ["8b"] }] } as Advice),
  };
}

test("the same try and the same hint count once, from any tab or visit", async () => {
  const [one, other] = [puzzle("1"), puzzle("1")];
  await Promise.all([one.guess(WRONG), other.guess(WRONG)]);
  for (const tab of [one, other, one]) tab.hint(3);
  other.hint(2);
  expect(one.attempt.value).toMatchObject({ wrong: [WRONG], hints: 2 });
});

test("what arrives after the solution leaves the result as it was", async () => {
  const { attempt, guess, hint } = puzzle("2");
  await guess(SOLUTION);
  await guess(WRONG);
  hint(3);
  expect(attempt.value).toMatchObject({ solution: SOLUTION, wrong: [], hints: 0 });
});

test("hints that were counted without their marks stay counted", () => {
  const { attempt, hint } = puzzle("3");
  attempt.update((it) => ({ ...it, hints: 4 }));
  hint(3);
  expect(attempt.value.hints).toBe(5);
});
