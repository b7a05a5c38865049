import { n } from "../../../app/bilingual";
import { common } from "../../../app/words";
import type { EventStanding, EventView } from "../../../backend/generated/types";
import { nameOf, score } from "../naming";
import { tieBreakMeanings, tieBreakNames, words } from "../words";
import "./parts.css";

interface Props {
  event: EventView;
  rows?: EventStanding[];
  you?: number | null;
}

export function Standings({ event, rows = event.standings, you }: Props) {
  return (
    <table class="standings" aria-label={words.standings}>
      <thead>
        <tr>
          <th scope="col">{words.rank}</th>
          <th scope="col" class="entrant">
            {common.player}
          </th>
          <th scope="col">{words.points}</th>
          {event.tie_breaks.map((kind) => (
            <th key={kind} scope="col">
              {tieBreakNames[kind]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, entrant, points, tie_breaks: values }) => (
          <tr key={entrant} aria-current={entrant === you}>
            <td>
              <span class="rank" data-medal={rank <= 3 && points > 0 ? rank : undefined}>
                {n(rank)}
              </span>
            </td>
            <th scope="row" class="entrant">
              <span>
                <span class="name" dir="auto">
                  {nameOf(event, entrant)}
                </span>
                {event.entrants[entrant - 1]?.withdrawn && <small>{words.withdrawn}</small>}
              </span>
            </th>
            <td class="points">{score(points)}</td>
            {values.map((value, at) => (
              <td key={at} class="tie-break">
                {score(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How points are won, and what each column after them means. */
export function TieBreaks({ event }: { event: EventView }) {
  return (
    <p class="tie-breaks">
      {words.scoring} {event.bye_points > 0 && words.byeGives(score(event.bye_points))}{" "}
      {words.onEqualPoints}
      {event.tie_breaks.map((kind, at) => (
        <span key={kind}>
          {at ? words.comma : " "}
          <b>{tieBreakNames[kind]}</b> (
          {kind === "opponents" && event.size > 2 ? words.tablesAverage : tieBreakMeanings[kind]})
        </span>
      ))}
    </p>
  );
}

/** The standings on a phone, from the first round on. */
export function StandingsCard({ event, you }: Props) {
  if (!event.round) return null;
  return (
    <section class="paper stack tight">
      <h2>{words.standings}</h2>
      <Standings event={event} you={you} />
      <TieBreaks event={event} />
    </section>
  );
}
