import { useEffect, useRef } from "preact/hooks";
import { isolate } from "../../../app/bilingual";
import { href } from "../../../app/place";
import { go, path } from "../../../app/router";
import type { TableSession } from "../../../backend/backend";
import type { Snapshot } from "../../../backend/generated/types";
import { isDeleted, playerNames } from "../../../board/seats";
import { Alert, useAction } from "../../../ui/controls/action";
import { Trouble } from "../../../ui/page/Page";
import { words } from "../words";

/** Whether this reader may offer or accept the game after this one. */
export function mayRematch({ held, event, rematch, players }: Snapshot): boolean {
  const rivals = players.filter((_, place) => !held.includes(place));
  if (rivals.length > 0 && rivals.every(isDeleted)) return false;
  const leftOut = rematch?.state === "started" && rematch.gone.some((it) => held.includes(it));
  return held.length > 0 && !event && !leftOut;
}

/** How the offer of a rematch stands, and the way to say no to it. */
export function RematchNews({ live, snapshot }: { live: TableSession; snapshot: Snapshot }) {
  const { run, busy, error } = useAction();
  const { rematch, held } = snapshot;
  const mine = (places: number[]) => places.some((place) => held.includes(place));
  const open = rematch?.state === "offered" && held.length > 0 && !mine(rematch.gone);
  return (
    <>
      {rematch && (
        <p class="notice with-button" role="status">
          <span>{standing(snapshot, rematch, mine)}</span>
          {open && (
            <button
              key={rematch.table}
              type="button"
              class="plain"
              aria-busy={busy}
              onClick={() => run(() => live.decline(rematch.table))}
            >
              {mine([rematch.by]) ? words.withdraw : words.decline}
            </button>
          )}
          {rematch.state === "started" && (
            <a class="plain" href={href(`/t/${rematch.table}`)}>
              {words.nextGame}
            </a>
          )}
        </p>
      )}
      {snapshot.rated && mayRematch(snapshot) && <p class="unrated">{words.unrated}</p>}
      <Alert message={error} />
    </>
  );
}

function standing(
  { players }: Snapshot,
  { state, by, accepted, gone }: NonNullable<Snapshot["rematch"]>,
  mine: (places: number[]) => boolean,
): string {
  const name = isolate(playerNames(players)[by] ?? "");
  if (state === "started") return words.playedOn;
  if (state === "withdrawn") return mine([by]) ? words.youWithdrew : words.withdrew(name);
  if (state === "declined") return mine([by]) ? words.youDeclined : words.declined(name);
  if (mine([by])) return words.youOffered;
  if (mine(gone)) return words.youLeftRematch;
  return mine(accepted) ? words.youAccepted : words.wantsRematch(name);
}

/**
 * A watcher goes on to a rematch that starts while they look, and so does a player who is due in it.
 * Whoever opens an old game stays there.
 */
export function useRematchFollowed({ rematch, held }: Snapshot): void {
  const next = rematch?.state === "started" ? rematch.table : null;
  const startedBefore = useRef(next !== null);
  const due = useRef(false);
  if (!next)
    due.current = held.length === 0 || held.some((place) => rematch?.accepted.includes(place));
  useEffect(() => {
    if (next && due.current && !startedBefore.current) goOn(next);
  }, [next]);
}

/** The socket's news and the reply to a tap may both lead there. */
export function goOn(table: string): void {
  if (path.peek() !== `/t/${table}`) go(`/t/${table}`);
}

/** A table that never started. A rematch's says who called it off, and leads back. */
export function Closed({ snapshot }: { snapshot: Snapshot }) {
  const { previous, declined_by: decliner, host, held, players } = snapshot;
  if (!previous) return <Trouble message={words.closed} />;
  const by = decliner ?? host;
  const [own, other] =
    decliner === null ? [words.youWithdrew, words.withdrew] : [words.youDeclined, words.declined];
  return (
    <Trouble message={held.includes(by) ? own : other(isolate(playerNames(players)[by] ?? ""))}>
      <a class="button primary" href={href(`/t/${previous}`)}>
        {words.lastGame}
      </a>
    </Trouble>
  );
}
