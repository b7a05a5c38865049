import type { PuzzleDay } from "../generated/types";

const DAY_SECONDS = 86_400;
// Swedish writes a date as ISO 8601 does.
const inTehran = new Intl.DateTimeFormat("sv", {
  timeZone: "Asia/Tehran",
  dateStyle: "short",
  timeStyle: "medium",
});

/** The puzzles' day by this device's clock. Home shows it, and so it can't wait for Python. */
export function puzzleDay(now = new Date()): PuzzleDay {
  const [today = "", time = ""] = inTehran.format(now).split(" ");
  const passed = time.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
  return { today, seconds_left: DAY_SECONDS - passed };
}
