import { date, n } from "../../app/bilingual";
import { keep, recall, stored } from "../../app/stored";
import { common, levelNames } from "../../app/words";
import type { Sheet, ShownPuzzle } from "../../backend/generated/types";
import { words } from "./words";

/** What this browser keeps of one puzzle. */
export interface Attempt {
  sheet: Sheet;
  wrong: string[];
  hints: number;
  solution?: string;
}

type Named = Pick<ShownPuzzle, "level" | "seed">;

const DAY_MS = 86_400_000;
/** The days on which one of that day's puzzles was solved. */
const solvedDays = stored<string[]>("puzzle.days", []);

export const attemptAt = ({ level, seed }: Named) => recall<Attempt>(`puzzle.${level}.${seed}`);
export const isDaily = (seed: string) => seed.includes("-");
export const dayName = (day: string) => date(Date.parse(day), "UTC");
export const practiceLink = (level: string) =>
  `/puzzles/${level}/${Math.floor(Math.random() * 1e9)}`;

export function keepAttempt({ level, seed, today }: ShownPuzzle, attempt: Attempt): void {
  keep(`puzzle.${level}.${seed}`, attempt);
  if (attempt.solution && seed === today && !solvedDays.peek().includes(today))
    solvedDays.value = [...solvedDays.peek(), today];
}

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
    `${location.origin}/puzzles/${puzzle.level}/${puzzle.seed}`,
  ].join("\n");
}
