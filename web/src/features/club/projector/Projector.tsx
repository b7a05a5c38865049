import { useEffect } from "preact/hooks";
import type { EventRound } from "../../../backend/generated/types";
import { Unloaded } from "../../../ui/loading/Unloaded";
import { LanguageSwitch } from "../../../ui/page/LanguageSwitch";
import { BackLink, Heading, useTitle } from "../../../ui/page/Page";
import { type EventProps, loadOf, useFeed } from "../feed";
import { namesOf, stageOf } from "../naming";
import { Arrivals, present } from "../parts/Arrivals";
import { EventCode } from "../parts/EventCode";
import { Pairing } from "../parts/Pairing";
import { Podium } from "../parts/Podium";
import { Stale } from "../parts/Stale";
import { Standings, TieBreaks } from "../parts/Standings";
import { words } from "../words";
import { Paged } from "./Paged";
import { pagesOf } from "./pages";
import "./projector.css";

/** What fits on the screen at once, in large type and in the smaller type of a crowd. */
const ROOMY = { rows: 12, duels: 8, groups: 4, arrivals: 12 };
const CROWDED = { rows: 18, duels: 21, groups: 9, arrivals: 36 };
const LEADERS = 3;

/** An event on the wall: the way in, then standings and tables, and at last the podium. */
export function Projector({ id }: { id: string }) {
  const feed = useFeed(id, "view");
  const event = feed.view.value;
  useTitle(event?.name ?? null);
  useEffect(keepAwake, []);
  if (!event) return <Unloaded load={loadOf(feed)} />;
  const { round } = event;
  const crowded = event.entrants.length > ROOMY.rows;
  const room = crowded ? CROWDED : ROOMY;
  const ended = event.phase === "ended";
  return (
    <main class={`projector ${crowded ? "crowded" : ""}`}>
      <header>
        <BackLink otherwise={`/club/${id}`} />
        <div>
          <Heading class="name">
            <bdi>{event.name}</bdi>
          </Heading>
          <p role="status">{stageOf(event)}</p>
        </div>
        <LanguageSwitch />
      </header>
      <Stale feed={feed} />
      <div class="boards">
        {!round && !ended && <Welcome feed={feed} event={event} most={room.arrivals} />}
        {ended && (
          <section class="winners">
            <Podium event={event} />
          </section>
        )}
        {round && (
          <section>
            <Paged title={words.standings} pages={pagesOf(event.standings, room.rows, LEADERS)}>
              {(rows) => <Standings event={event} rows={rows} />}
            </Paged>
          </section>
        )}
        {round && !ended && (
          <Tables
            key={round.number}
            feed={feed}
            event={event}
            round={round}
            most={event.size === 2 ? room.duels : room.groups}
          />
        )}
      </div>
      {round && <TieBreaks event={event} />}
    </main>
  );
}

function Welcome({ feed, event, most }: EventProps & { most: number }) {
  return (
    <>
      <section class="welcome-code">
        <h2>{words.scan}</h2>
        <EventCode
          feed={feed}
          link={(url) => (
            <p class="event-link" dir="ltr">
              {url}
            </p>
          )}
        />
      </section>
      <section class="welcome-names">
        <h2>{words.here(present(event).length)}</h2>
        <Arrivals event={event} most={most} />
      </section>
    </>
  );
}

function Tables({ feed, event, round, most }: EventProps & { round: EventRound; most: number }) {
  return (
    <section>
      <Paged title={words.tablesOf(round.number)} pages={pagesOf(round.matches, most)}>
        {(matches) => (
          <ul class="pairings">
            {matches.map((match) => (
              <li key={match.number}>
                <Pairing event={event} match={match} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <div class="latecomers">
        <div>
          {round.byes.length > 0 && <p class="byes">{words.byes(namesOf(event, round.byes))}</p>}
          <p>{words.lateScan}</p>
        </div>
        <EventCode feed={feed} />
      </div>
    </section>
  );
}

/** Keeps the display on where the browser can. It drops the lock whenever the page is hidden. */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}
