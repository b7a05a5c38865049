import type { EventEntrant, EventView } from "../../../backend/generated/types";
import { nameOf } from "../naming";
import { words } from "../words";
import "./parts.css";

export const present = (event: EventView): EventEntrant[] =>
  event.entrants.filter((entrant) => !entrant.withdrawn);

/** Who has come. Beyond `most`, the earliest are only counted. */
export function Arrivals({ event, most }: { event: EventView; most: number }) {
  const all = present(event);
  if (!all.length) return <p>{words.nobodyYet}</p>;
  return (
    <ul class="arrivals">
      {all.slice(-most).map(({ number }) => (
        <li key={number} class="name" dir="auto">
          {nameOf(event, number)}
        </li>
      ))}
      {all.length > most && <li>{words.andMore(all.length - most)}</li>}
    </ul>
  );
}
