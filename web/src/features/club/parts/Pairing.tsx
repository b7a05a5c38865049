import { n } from "../../../app/bilingual";
import type { EventMatch, EventView } from "../../../backend/generated/types";
import { nameOf, score } from "../naming";
import { words } from "../words";
import "./parts.css";

export const absentFrom = (match: EventMatch): number[] => [
  ...new Set(match.games.flatMap((game) => game.absent)),
];

export function TableBadge({ number }: { number: number }) {
  return (
    <span class="table-badge" role="img" aria-label={words.table(number)}>
      {n(number)}
    </span>
  );
}

/** Who sits at a table, with their points there once a game is decided. */
export function Pairing({ event, match }: { event: EventView; match: EventMatch }) {
  const scored = match.games.some((game) => game.state === "done");
  const [most, fewest] = [Math.max(...match.points), Math.min(...match.points)];
  const absent = absentFrom(match);
  return (
    <div class="pairing">
      <TableBadge number={match.number} />
      <ul>
        {match.entrants.map((entrant, at) => (
          <li
            key={entrant}
            class={match.done && most > fewest && match.points[at] === most ? "leads" : ""}
          >
            <span class="name" dir="auto">
              {nameOf(event, entrant)}
            </span>
            {absent.includes(entrant) && <small>{words.noShow}</small>}
            {scored && <b>{score(match.points[at] ?? 0)}</b>}
          </li>
        ))}
      </ul>
    </div>
  );
}
