import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { href } from "../../../app/place";
import type { EventMatch, EventRound } from "../../../backend/generated/types";
import { IconButton } from "../../../ui/Icon";
import { UnloadedPart } from "../../../ui/loading/Unloaded";
import { useLoad } from "../../../ui/loading/useLoad";
import type { EventProps } from "../feed";
import { namesOf } from "../naming";
import { absentFrom, Pairing } from "../parts/Pairing";
import { words as club } from "../words";
import { MatchDialog, ResultDialog } from "./dialogs";
import { stateOf } from "./stateOf";
import { words } from "./words";

/** The tables of the latest round, or of an earlier one. */
export function Rounds({ feed, event, latest }: EventProps & { latest: EventRound }) {
  const chosen = useSignal(latest.number);
  return (
    <section class="paper stack tight">
      <div class="title-row">
        <h2>{club.round(chosen.value)}</h2>
        {latest.number > 1 && (
          <select
            class="round-picker"
            aria-label={words.whichRound}
            value={chosen.value}
            onChange={(change) => (chosen.value = Number(change.currentTarget.value))}
          >
            {Array.from({ length: latest.number }, (_, at) => (
              <option key={at} value={at + 1}>
                {club.round(at + 1)}
              </option>
            ))}
          </select>
        )}
      </div>
      {chosen.value === latest.number ? (
        <Round feed={feed} event={event} round={latest} />
      ) : (
        <EarlierRound key={chosen.value} feed={feed} event={event} number={chosen.value} />
      )}
    </section>
  );
}

function EarlierRound({ feed, event, number }: EventProps & { number: number }) {
  const round = useLoad(() => feed.requests.round(number), [feed, number]);
  const loadedAt = useRef(event.tag);
  useEffect(() => {
    if (loadedAt.current !== event.tag) round.retry();
    loadedAt.current = event.tag;
  }, [event.tag]);
  return (
    <>
      {(!round.value || round.delay || round.error) && <UnloadedPart load={round} />}
      {round.value && <Round feed={feed} event={event} round={round.value} />}
    </>
  );
}

function Round({ feed, event, round }: EventProps & { round: EventRound }) {
  return (
    <>
      <ul class="club-matches">
        {round.matches.map((match) => (
          <Match key={match.number} feed={feed} event={event} round={round.number} match={match} />
        ))}
      </ul>
      {round.byes.length > 0 && <p class="hint">{club.byes(namesOf(event, round.byes))}</p>}
    </>
  );
}

function Match(props: EventProps & { round: number; match: EventMatch }) {
  const { event, match } = props;
  /** The number of the game whose result is being entered, or the match's own dialog. */
  const dialog = useSignal<number | "match" | null>(null);
  const close = () => (dialog.value = null);
  const changeable = event.phase !== "ended" && (!match.done || absentFrom(match).length > 0);
  return (
    <li data-match={match.number}>
      <div class="title-row">
        <Pairing event={event} match={match} />
        {changeable && (
          <IconButton
            icon="sliders"
            label={words.trouble(match.number)}
            onClick={() => (dialog.value = "match")}
          />
        )}
      </div>
      {match.games.map((game, at) => (
        <div key={at} class="state" data-state={game.state}>
          <p class="hint">
            {match.games.length > 1 && `${club.game(at + 1)}: `}
            {stateOf(event, game)}
          </p>
          {game.table && (game.state === "playing" || game.source === "table") && (
            <a class="chip" href={href(`/t/${game.table}`)}>
              {words.watch}
            </a>
          )}
          {game.state !== "waiting" && (
            <button type="button" class="chip" onClick={() => (dialog.value = at + 1)}>
              {game.state === "done" ? words.correct : words.whoWon}
            </button>
          )}
        </div>
      ))}
      {dialog.value === "match" && <MatchDialog {...props} onClose={close} />}
      {typeof dialog.value === "number" && (
        <ResultDialog {...props} number={dialog.value} onClose={close} />
      )}
    </li>
  );
}
