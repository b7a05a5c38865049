import { useEffect } from "preact/hooks";
import type { Snapshot } from "../../../backend/generated/types";
import { words } from "../words";
import { forget, invitedTo, remember, waitingAt } from "./memory";

/** Note how this browser stands at a table, so that it can be told later what became of that. */
export function useSeatRemembered(snapshot: Snapshot | null | undefined): void {
  useEffect(() => {
    if (!snapshot) return;
    const { table, phase, held, host, players } = snapshot;
    const waiting = phase === "waiting";
    if (waiting && !held.length && players.some((it) => it.open)) remember(invitedTo, table);
    if (held.length) forget(invitedTo, table);
    if (waiting && held.length && !held.includes(host)) remember(waitingAt, table);
    else if (!document.hidden) forget(waitingAt, table);
  }, [snapshot]);
}

/** Why someone who had a seat, or was about to take one, has none. */
export function Unseated({
  snapshot: { table, held, players, departure },
}: {
  snapshot: Snapshot;
}) {
  const full = !players.some((player) => player.open);
  const late = full && departure !== "removed" && invitedTo.value.includes(table);
  if (held.length || !(late || departure === "removed")) return null;
  return (
    <p class="notice" role="status">
      {late ? words.seatTaken : words.removed}
    </p>
  );
}
