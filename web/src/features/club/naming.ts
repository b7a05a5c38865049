import { isolate, list, n } from "../../app/bilingual";
import { digits } from "../../app/settings";
import type { EventView } from "../../backend/generated/types";
import { words } from "./words";

/** An entrant whose name is hidden, or not yet fetched, goes by their number. */
export const nameOf = (event: EventView, entrant: number): string =>
  event.entrants[entrant - 1]?.name ?? words.entrant(entrant);

/** No line breaks within a name: halves of names in another script can't be told apart. */
export const namesOf = (event: EventView, entrants: number[]): string =>
  list(entrants.map((entrant) => isolate(nameOf(event, entrant).replaceAll(" ", "\u00a0"))));

/** Points or a tie-break, to two decimals at most. */
export function score(value: number): string {
  const text = n(String(Math.round(value * 100) / 100));
  return digits.value === "fa" ? text.replace(".", "٫") : text;
}

/** How far the evening has come. */
export function stageOf({ phase, round, planned_rounds: planned }: EventView): string {
  if (phase === "ended") return words.ended;
  if (!round) return words.gathering;
  if (phase === "between") return words.roundOver(round.number);
  return round.number > planned ? words.round(round.number) : words.roundOf(round.number, planned);
}
