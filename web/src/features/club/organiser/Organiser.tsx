import { href } from "../../../app/place";
import { language } from "../../../app/settings";
import type { EventPart } from "../../../backend/generated/types";
import { Copy } from "../../../ui/controls/Copy";
import { Icon } from "../../../ui/Icon";
import { words as lobby } from "../../lobby/words";
import type { EventProps } from "../feed";
import { Act } from "../parts/Act";
import { present } from "../parts/Arrivals";
import { Confirm } from "../parts/Confirm";
import { EventCode } from "../parts/EventCode";
import { Podium } from "../parts/Podium";
import { StandingsCard } from "../parts/Standings";
import { JoinForm } from "../player/JoinForm";
import { Next } from "../player/Next";
import { words as player } from "../player/words";
import { words as club } from "../words";
import { Entrants } from "./Entrants";
import { Rounds } from "./Rounds";
import { words } from "./words";

/** The organiser's desk. One who also plays is offered their table, and is never pulled away. */
export function Organiser({ feed, event, part }: EventProps & { part: EventPart }) {
  const { round } = event;
  const { entrant: you, next } = part;
  const open = event.phase !== "ended";
  const code = (
    <EventCode
      feed={feed}
      link={(url) => <Copy text={url} label={lobby.inviteLink} action={lobby.copyInvite} />}
    />
  );
  return (
    <div class="stack columns">
      <div class="stack">
        <Podium event={event} />
        {you !== null && next && !["wait", "ended"].includes(next.kind) && (
          <Next feed={feed} event={event} you={you} next={next} />
        )}
        {!round && open && (
          <section class="paper stack tight">
            <h2 class="centered">{club.scan}</h2>
            {code}
          </section>
        )}
        {open && <NextStep feed={feed} event={event} />}
        {round && <Rounds key={round.number} feed={feed} event={event} latest={round} />}
        <StandingsCard event={event} you={you} />
      </div>
      <div class="stack">
        <a class="door" href={href(`/club/${event.id}/screen`)} target="_blank" rel="noopener">
          <Icon name="people" />
          {club.projector}
        </a>
        {round && (
          <a class="door" href={feed.requests.csv(language.value)} download>
            <Icon name="download" />
            {words.csv}
          </a>
        )}
        <Entrants feed={feed} event={event} />
        {open && (round || you === null) && (
          <div class="paper">
            {round && (
              <details>
                <summary>{words.invitation}</summary>
                <div class="stack tight">{code}</div>
              </details>
            )}
            {you === null && (
              <details>
                <summary>{player.joinAsPlayer}</summary>
                <JoinForm feed={feed} event={event} />
              </details>
            )}
          </div>
        )}
        {open && !isComplete(event) && <EndEvening feed={feed} event={event} />}
      </div>
    </div>
  );
}

const isComplete = ({ phase, round, planned_rounds: planned }: EventProps["event"]) =>
  phase === "between" && round !== null && round.number >= planned;

/** The one thing to do now: wait for tables, start a round, or end the evening. */
function NextStep({ feed, event }: EventProps) {
  if (event.phase === "playing") {
    const left = event.round?.matches.filter((match) => !match.done).length ?? 0;
    return <p class="notice centered">{words.tablesLeft(left)}</p>;
  }
  const number = (event.round?.number ?? 0) + 1;
  const complete = isComplete(event);
  const hint = present(event).length < 2 ? words.tooFew : words.lateIsFine;
  return (
    <div key={number} class="stack tight">
      <p class="hint centered">{complete ? words.allPlayed : hint}</p>
      {complete && <EndEvening feed={feed} event={event} />}
      {(event.can_start_round || !complete) && (
        <Act
          key={event.can_start_round}
          label={complete ? words.extraRound : words.startRound(number)}
          class={complete || !event.can_start_round ? "" : "primary big"}
          onAct={() => feed.change(feed.requests.startRound(number))}
        />
      )}
    </div>
  );
}

function EndEvening({ feed, event }: EventProps) {
  return (
    <Confirm
      label={words.end}
      class={isComplete(event) ? "primary big" : ""}
      warning={`${event.phase === "playing" ? words.unfinished : ""} ${words.endWarning}`}
      yes={words.yesEnd}
      onConfirm={() => feed.change(feed.requests.end())}
    />
  );
}
