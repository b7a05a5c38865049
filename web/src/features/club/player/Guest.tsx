import { useEffect } from "preact/hooks";
import { signalTurn } from "../../../app/alerts";
import { href } from "../../../app/place";
import { common } from "../../../app/words";
import type { EventPart } from "../../../backend/generated/types";
import { Icon } from "../../../ui/Icon";
import { PushOffer } from "../../push/parts";
import type { EventProps } from "../feed";
import { Arrivals, present } from "../parts/Arrivals";
import { Confirm } from "../parts/Confirm";
import { Podium } from "../parts/Podium";
import { StandingsCard } from "../parts/Standings";
import { words as club } from "../words";
import { JoinForm } from "./JoinForm";
import { goToTable, isNew } from "./leading";
import { Next } from "./Next";
import { words } from "./words";

const ARRIVALS_SHOWN = 30;

/** An event on a guest's phone: the way in, and then the way to each table. */
export function Guest({ feed, event, part }: EventProps & { part: EventPart }) {
  const { entrant: you, next } = part;
  const table = next?.kind === "table" ? next.table : null;
  useEffect(() => {
    if (!table || !isNew(table)) return;
    signalTurn();
    goToTable(table);
  }, [table]);
  const open = event.phase !== "ended";
  return (
    <>
      <Podium event={event} />
      {you !== null && next && <Next feed={feed} event={event} you={you} next={next} />}
      {you !== null && open && <PushOffer reason="round" />}
      {you === null && open && (
        <div class="paper">
          <JoinForm feed={feed} event={event} />
        </div>
      )}
      {!event.round && open && (
        <section class="paper stack tight">
          <h2>{club.here(present(event).length)}</h2>
          <Arrivals event={event} most={ARRIVALS_SHOWN} />
        </section>
      )}
      <StandingsCard event={event} you={you} />
      {open && (
        <a class="door" href={href("/how-to-play")}>
          <Icon name="book" />
          {common.howToPlay}
        </a>
      )}
      {you !== null && open && !event.entrants[you - 1]?.withdrawn && (
        <Confirm
          label={words.withdraw}
          warning={words.withdrawWarning}
          yes={words.yesWithdraw}
          onConfirm={() => feed.change(feed.requests.changeEntrant(you, { withdrawn: true }))}
        />
      )}
    </>
  );
}
