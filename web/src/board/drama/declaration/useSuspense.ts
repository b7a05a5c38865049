import { useEffect, useMemo } from "preact/hooks";
import { signalEffect } from "../../../app/alerts";
import type { Options } from "../../../backend/generated/types";
import type { Scene } from "../../scene";
import { type Declaration, Pacing } from "./pacing";

export interface Frame {
  scene: Scene;
  options?: Options | null;
  sending?: boolean;
}

/** What the board should draw now, and the declaration on show. It also sounds each question. */
export function useSuspense<T extends Frame>(newest: T): [T, Declaration | null] {
  const pacing = useMemo(() => new Pacing<T>(), []);
  const { frame, declaration } = pacing.show(newest);
  useEffect(() => {
    addEventListener("pointerdown", pacing.dismiss);
    return () => {
      removeEventListener("pointerdown", pacing.dismiss);
      pacing.stop();
    };
  }, []);

  const { moves } = frame.scene.view;
  const heard = useMemo(() => ({ moves: moves.length }), []);
  useEffect(() => {
    if (moves.slice(heard.moves).some((move) => move.ask)) {
      signalEffect("card");
      signalEffect("answer", 0.3);
    }
    heard.moves = moves.length;
  }, [moves.length]);

  if (frame === newest) return [frame, declaration];
  // The table that is held back is no longer one to move at.
  const options = frame.options && {
    ...frame.options,
    ask: false,
    declare: false,
    may_pass: false,
  };
  return [{ ...frame, options, sending: false }, declaration];
}
