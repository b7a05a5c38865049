import { useEffect } from "preact/hooks";
import { signalTurn } from "../../../app/alerts";
import { href } from "../../../app/place";
import type { TableSession } from "../../../backend/backend";
import { useCountdown } from "../../../ui/countdown";
import { useFeed } from "../feed";
import { Stale } from "../parts/Stale";
import { words as club } from "../words";
import { useGuide } from "./attending";
import { headline } from "./headline";
import { goToTable, isNew, markVisited } from "./leading";
import { words } from "./words";
import "./at-table.css";

/** Long enough to take in the end scene. The next game's clock may already be running. */
const LINGER_SECONDS = 10;

interface Props {
  live: TableSession;
  event: string;
  end?: boolean;
}

/** At an event's table: its place in the event, or the way on once the event has left it. */
export function AtTable({ live, event, end }: Props) {
  const snapshot = live.snapshot.value;
  // Until the end scene shows, a word about the next game would give away how this one ended.
  const quiet = !end && snapshot?.phase !== "playing";
  useEffect(() => markVisited(live.id), [live]);
  useGuide(event, snapshot?.phase === "playing" && snapshot.held.length > 0);
  return quiet ? null : <WayOn live={live} event={event} end={end} />;
}

function WayOn({ live, event, end }: Props) {
  const feed = useFeed(event, "part");
  const next = feed.part.value?.next;
  const here = next?.table === live.id && next.kind === "table";
  const table = next?.kind === "table" && !here ? next.table : null;
  const seated = Boolean(live.snapshot.value?.held.length);
  const back = (
    <a class={end ? "button primary" : "plain"} href={href(`/club/${event}`)}>
      {next?.kind === "ended" ? words.toPodium : words.toEvent}
    </a>
  );
  if (end)
    return (
      <div class="at-event">
        <Stale feed={feed} />
        {table ? (
          <Onward key={table} table={table} />
        ) : (
          <>
            {next && !here && <p role="status">{headline(next)}</p>}
            {back}
          </>
        )}
      </div>
    );
  if (here)
    return (
      <p class="event-place">{`${club.round(next.round)} – ${club.table(next.match ?? 0)}`}</p>
    );
  if (!table && (!seated || !next)) return null;
  return (
    <div class="notice at-event during">
      <p role="status">{seated ? words.movedOn : words.tableReady}</p>
      {table ? <Onward key={table} table={table} /> : back}
    </div>
  );
}

/** Counts down to a table that the player has not been to. It takes this one's place in history. */
function Onward({ table }: { table: string }) {
  const coming = isNew(table);
  const left = useCountdown(coming ? LINGER_SECONDS : null, coming);
  useEffect(() => {
    if (coming) signalTurn();
  }, []);
  useEffect(() => {
    if (left === 0) goToTable(table, true);
  }, [left]);
  return (
    <>
      {left !== null && (
        <p>
          <span role="timer">{words.nextIn(left)}</span>
          <button type="button" class="plain" onClick={() => markVisited(table)}>
            {words.stay}
          </button>
        </p>
      )}
      <button type="button" class="button primary" onClick={() => goToTable(table, true)}>
        {words.nextGame}
      </button>
    </>
  );
}
