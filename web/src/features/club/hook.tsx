import type { TableSession } from "../../backend/backend";
import { lazy } from "../../ui/loading/lazy";
import { quietly } from "../../ui/loading/quietly";
import { unguidedEvent } from "./player/attending";

const AtTable = lazy(async () => (await import("./player/AtTable")).AtTable, true);

export const EventCall = quietly(
  async () => (await import("./player/EventCall")).EventCall,
  () => unguidedEvent() !== null,
);

/** What a club event adds to one of its tables: under the `end` of the game, or as a notice. */
export function AtEvent({ live, end }: { live: TableSession; end?: boolean }) {
  const event = live.snapshot.value?.event;
  return event ? <AtTable live={live} event={event} end={end} /> : null;
}
