/** The puzzle calendar, which this browser and the server both keep. */

import { stored } from "../../app/stored";
import type { PuzzleCalendar } from "../generated/types";
import { api } from "../remote/http";

/** As many as fit in a request's body. */
const DAYS_AT_ONCE = 500;

/** The days on which one of that day's puzzles was solved. */
export const solvedDays = stored<string[]>("puzzle.days", []);

const isDay = (text: string) => new Date(text).toJSON()?.slice(0, 10) === text;

/** Leave both sides with the days of both. Neither ever loses one. */
export async function syncDays(): Promise<void> {
  const { days, first, last } = await api<PuzzleCalendar>("GET", "me/puzzle-days");
  solvedDays.update((here) => {
    const both = new Set([...here, ...days]);
    return both.size > new Set(here).size ? [...both].sort() : here;
  });
  const there = new Set(days);
  // A phone with a wrong date may have solved a day that has yet to come. It is sent when it has.
  const missing = solvedDays
    .peek()
    .filter((day) => !there.has(day) && day >= first && day <= last && isDay(day));
  while (missing.length)
    await api("POST", "me/puzzle-days", { days: missing.splice(0, DAYS_AT_ONCE) });
}
