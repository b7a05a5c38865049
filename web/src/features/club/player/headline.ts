import type { EventNext } from "../../../backend/generated/types";
import { words as club } from "../words";
import { words } from "./words";

/** What comes next for a player, in a few words. */
export function headline({ kind, match }: EventNext): string {
  return {
    table: words.tableReady,
    box: words.boxAt(match ?? 0),
    missing: words.missing,
    bye: words.bye,
    wait: words.roundDone,
    withdrawn: words.withdrawn,
    ended: club.ended,
  }[kind];
}
