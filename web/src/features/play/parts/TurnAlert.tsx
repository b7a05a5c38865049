import { useEffect, useRef } from "preact/hooks";
import { signalTurn } from "../../../app/alerts";
import type { SeatView } from "../../../backend/generated/types";

/**
 * Sound and vibration when a turn comes round. A page that opens on a turn stays quiet, unless it
 * is the player's first. As a part of the table, it waits for a declaration's suspense.
 */
export function TurnAlert({ view: { seat, turn, moves } }: { view: SeatView }) {
  const turnAt = turn !== null && turn === seat ? moves.length : null;
  const opened = useRef(moves.some((move) => move.seat === seat) ? turnAt : null);
  useEffect(() => {
    if (turnAt !== null && turnAt !== opened.current) signalTurn();
  }, [turnAt]);
  return null;
}
