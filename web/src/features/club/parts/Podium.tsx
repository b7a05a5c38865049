import { n } from "../../../app/bilingual";
import type { EventView } from "../../../backend/generated/types";
import { Icon } from "../../../ui/Icon";
import { nameOf, score } from "../naming";
import { words } from "../words";
import "./parts.css";

/** More equals than this on one step are only counted. The standings name them all. */
const NAMED = 4;

/** The first three ranks. Equals share a step, and the ranks that they skip have none. */
export function Podium({ event }: { event: EventView }) {
  if (!event.podium.length) return null;
  return (
    <ol class="podium" aria-label={words.podium}>
      {[1, 2, 3].map((rank) => {
        const equals = event.podium.filter((row) => row.rank === rank);
        return (
          equals[0] && (
            <li key={rank} data-medal={rank} class={equals.length > 2 ? "shared" : ""}>
              <Icon name="star" />
              {equals.slice(0, NAMED).map(({ entrant }) => (
                <bdi key={entrant}>{nameOf(event, entrant)}</bdi>
              ))}
              {equals.length > NAMED && <span>{words.andMore(equals.length - NAMED)}</span>}
              <small>{words.pointsOf(score(equals[0].points))}</small>
              <span class="step">
                <b>{n(rank)}</b>
              </span>
            </li>
          )
        );
      })}
    </ol>
  );
}
