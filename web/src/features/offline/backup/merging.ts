import { randomHex } from "../../../app/identity";
import type { Sheet } from "../../../backend/generated/types";
import { merge, same } from "../../../sheets/merge";
import { BLANK_SHEET } from "../../../sheets/notebook";
import type { Kept } from "../../companion/pad";
import type { Attempt } from "../../puzzles/guesses";

type Values = Record<string, unknown>;

export const COMPANION = /^sheet\./;
export const ATTEMPT = /^puzzle\.\w+\.[\d-]+$/;
export const NOTES = /^notes-copy\./;

const union = <T>(mine: T[] = [], theirs: T[] = []): T[] => [...new Set([...mine, ...theirs])];
const bothMarks = (mine = BLANK_SHEET, theirs = BLANK_SHEET): Sheet =>
  merge(BLANK_SHEET, mine, theirs);

/** What to store so that this browser has all of a file too. Where they disagree, `here` stands. */
export function changesFor(here: Values, file: Values): Values {
  const changes = newCompanionSheets(here, file);
  for (const [key, theirs] of Object.entries(file)) {
    if (key === "sheets" || COMPANION.test(key)) continue;
    const merged = key in here ? combine(key, here[key], theirs) : theirs;
    if (!same(merged, here[key])) changes[key] = merged;
  }
  return changes;
}

function combine(key: string, mine: unknown, theirs: unknown): unknown {
  if (key === "puzzle.days") return union(mine as string[], theirs as string[]);
  if (key === "lesson.offered") return mine || theirs;
  if (key.startsWith("lesson.")) return Math.max(mine as number, theirs as number);
  if (ATTEMPT.test(key)) return bothAttempts(mine as Attempt, theirs as Attempt);
  if (NOTES.test(key)) {
    const [copy, other] = [mine, theirs] as [{ sheet: Sheet }, { sheet: Sheet }];
    return { ...copy, sheet: bothMarks(copy.sheet, other.sheet) };
  }
  return mine;
}

function bothAttempts(mine: Attempt, theirs: Attempt): Attempt {
  // A result stays as it was.
  if (mine.solution) return mine;
  if (theirs.solution) return theirs;
  const hinted = union(mine.hinted, theirs.hinted);
  return {
    sheet: bothMarks(mine.sheet, theirs.sheet),
    wrong: union(mine.wrong, theirs.wrong),
    hints: Math.max(mine.hints, theirs.hints, hinted.length),
    hinted: hinted.length ? hinted : mine.hinted,
  };
}

/** Two sheets' answers could contradict each other, so a copy that differs is kept beside this one. */
function newCompanionSheets(here: Values, file: Values): Values {
  const sheetsIn = (values: Values) =>
    Object.entries(values).filter(([key]) => COMPANION.test(key)) as [string, Kept][];
  const known = sheetsIn(here);
  const added = sheetsIn(file)
    .filter(([, theirs]) => !known.some(([, mine]) => covers(mine, theirs)))
    .sort(([, one], [, other]) => other.started - one.started)
    .map(([key, kept]) => [key in here ? `sheet.${randomHex(4)}` : key, kept] as const);
  if (!added.length) return {};
  const ids = added.map(([key]) => key.replace(COMPANION, ""));
  return { ...Object.fromEntries(added), sheets: union(here.sheets as string[], ids) };
}

function covers(mine: Kept, theirs: Kept): boolean {
  const soFar = {
    ...mine.sheet,
    entries: mine.sheet.entries.slice(0, theirs.sheet.entries.length),
  };
  return (
    mine.started === theirs.started &&
    same(soFar, theirs.sheet) &&
    same(bothMarks(mine.notes, theirs.notes), mine.notes ?? BLANK_SHEET) &&
    theirs.revealed.every((code, who) => !code || code === mine.revealed[who])
  );
}
