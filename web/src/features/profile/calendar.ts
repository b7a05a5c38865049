/** Months of the Gregorian and the Jalali calendar. A day is always YYYY-MM-DD, as a puzzle's is. */

import type { Language } from "../../app/settings";

const DAY_MS = 86_400_000;
const LOCALES = { en: "en-GB", fa: "fa-IR-u-ca-persian-nu-latn" };
/** As `getUTCDay` counts: Monday, and Saturday. */
const FIRST_WEEKDAY = { en: 1, fa: 6 };

export interface Month {
  /** Its name and year, in Latin digits. */
  title: string;
  days: string[];
  /** Rows of seven, with null before the first day and after the last. */
  weeks: (string | null)[][];
}

export const dayAfter = (day: string, days = 1): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

function part(day: string, language: Language, options: Intl.DateTimeFormatOptions): string {
  const format = new Intl.DateTimeFormat(LOCALES[language], { ...options, timeZone: "UTC" });
  return format.formatToParts(new Date(day)).find(({ type }) => type in options)?.value ?? "";
}

export const weekdayOf = (day: string, language: Language, weekday: "long" | "narrow"): string =>
  part(day, language, { weekday });

/** The month that holds a day. */
export function monthOf(day: string, language: Language): Month {
  const number = (it: string) => Number(part(it, language, { day: "numeric" }));
  const first = dayAfter(day, 1 - number(day));
  const length = 32 - number(dayAfter(first, 31));
  const days = Array.from({ length }, (_, at) => dayAfter(first, at));
  const blanks = (new Date(first).getUTCDay() - FIRST_WEEKDAY[language] + 7) % 7;
  const weeks = Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, at) => days[week * 7 + at - blanks] ?? null),
  );
  const [name, year] = [{ month: "long" }, { year: "numeric" }] as const;
  return { title: `${part(day, language, name)} ${part(day, language, year)}`, days, weeks };
}

export function longestStreak(days: string[]): number {
  const times = new Set(days.map(Date.parse).filter(Number.isFinite));
  let longest = 0;
  for (const time of times) {
    if (times.has(time - DAY_MS)) continue;
    let run = 1;
    while (times.has(time + run * DAY_MS)) run++;
    longest = Math.max(longest, run);
  }
  return longest;
}
