import { date, n } from "../../app/bilingual";
import { shareLink } from "../../app/place";
import { common, levelNames } from "../../app/words";
import type { ShownPuzzle } from "../../backend/generated/types";
import { type Attempt, solvedDays } from "./guesses";
import { words } from "./words";

type Named = Pick<ShownPuzzle, "level" | "seed">;

export const PUZZLE_LEVELS = ["easy", "medium", "hard"] as const;
const DAY_MS = 86_400_000;

export const isDaily = (seed: string) => seed.includes("-");
export const dayName = (day: string) => date(Date.parse(day), "UTC");
export const practiceLink = (level: string) =>
  `/puzzles/${level}/${Math.floor(Math.random() * 1e9)}`;

/** Days in a row. Today's puzzle can still be solved, so an open one doesn't end the run. */
export function streak(today: string): number {
  const solved = (back: number) =>
    solvedDays.value.includes(
      new Date(Date.parse(today) - back * DAY_MS).toISOString().slice(0, 10),
    );
  const first = solved(0) ? 0 : 1;
  let back = first;
  while (solved(back)) back++;
  return back - first;
}

export function puzzleName({ level, seed }: Named): string {
  return `${isDaily(seed) ? dayName(seed) : words.practice} – ${levelNames[level]}`;
}

/** A result to send to friends. It tells how it went, and nothing of the tiles. */
export function boast(puzzle: ShownPuzzle, { wrong, hints }: Attempt): string {
  const days = puzzle.seed === puzzle.today ? streak(puzzle.today) : 0;
  const marks = [
    `${"🟥".repeat(Math.min(wrong.length, 9))}🟩`,
    hints && `💡${n(hints)}`,
    days && `🔥${n(days)}`,
  ];
  return [
    `${common.ramz}: ${puzzleName(puzzle)}`,
    marks.filter(Boolean).join(" "),
    shareLink(`/puzzles/${puzzle.level}/${puzzle.seed}`),
  ].join("\n");
}
