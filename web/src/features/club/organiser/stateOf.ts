import type { EventGame, EventView } from "../../../backend/generated/types";
import { namesOf } from "../naming";
import { words } from "./words";

/** How a game stands, in a few words. */
export function stateOf(event: EventView, { state, winners, source }: EventGame): string {
  if (state !== "done") return words[state];
  const result = winners?.length ? words.won(namesOf(event, winners)) : words.nobodyWon;
  if (source === "table") return result;
  return `${result} (${source === "organiser" ? words.entered : words.byNoShow})`;
}
