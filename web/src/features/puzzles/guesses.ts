import { signal } from "@preact/signals";
import { keep, recall, type Stored, stored } from "../../app/stored";
import { backend } from "../../backend";
import type { PuzzleId } from "../../backend/backend";
import type { Advice, GuessResult, Sheet, ShownPuzzle } from "../../backend/generated/types";
import { type Errand, post } from "../../backend/outbox/outbox";
import { solvedDays } from "../../backend/people/days";
import { BLANK_SHEET } from "../../sheets/notebook";

/** What this browser keeps of one puzzle. */
export interface Attempt {
  sheet: Sheet;
  wrong: string[];
  hints: number;
  /** What each counted hint said, so that asking for it again is free. */
  hinted?: string[];
  solution?: string;
}

export { solvedDays };

/** The latest wrong guess, with the clues that it breaks. */
export const miss = signal<(GuessResult & { code: string; subject: string }) | null>(null);

export function forgetMiss(): void {
  miss.value = null;
}

export const subjectOf = ({ level, seed }: PuzzleId) => `${level}/${seed}`;
export const attemptKey = ({ level, seed }: PuzzleId) => `puzzle.${level}.${seed}`;
export const storedAttempt = (id: PuzzleId): Stored<Attempt> =>
  stored(attemptKey(id), { sheet: BLANK_SHEET, wrong: [], hints: 0 });

/** It is kept apart too, since an open page of the first release overwrites the whole attempt. */
const solutionKey = (id: PuzzleId) => `${attemptKey(id)}.solution`;

export const solutionOf = (id: PuzzleId): string | null =>
  recall<Attempt>(attemptKey(id))?.solution ?? recall(solutionKey(id));

export function guess({ level, seed, today }: ShownPuzzle, code: string): void {
  post({ kind: "guess", subject: subjectOf({ level, seed }), load: { level, seed, today, code } });
}

/** Count a hint, unless it has been given before or the puzzle is solved. */
export function countHint(id: PuzzleId, { kind, marks, cases }: Advice): void {
  const said = JSON.stringify([kind, marks.length ? marks : cases]);
  storedAttempt(id).update((it) => {
    const { hints, hinted = [] } = it;
    if (solutionOf(id) || hinted.includes(said)) return it;
    return { ...it, hints: hints + 1, hinted: [...hinted, said] };
  });
}

/** Check a guess and note the outcome, whichever screen is open by then. */
export async function sendGuess({ subject, load }: Errand<"guess">): Promise<void> {
  const { code, seed, today } = load;
  const result = await backend.guessPuzzle(load, code);
  const attempt = storedAttempt(load);
  // Another tab may have solved it meanwhile, and a result stays as it was.
  if (solutionOf(load)) return;
  if (!result.correct) {
    miss.value = { ...result, code, subject };
    return attempt.update((it) => ({ ...it, wrong: [...new Set([...it.wrong, code])] }));
  }
  attempt.update((it) => ({ ...it, solution: code, sheet: BLANK_SHEET }));
  keep(solutionKey(load), code);
  if (seed === today) solvedDays.update((days) => [...new Set([...days, today])]);
}
