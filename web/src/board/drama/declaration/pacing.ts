import { signal } from "@preact/signals";
import type { SeenMove } from "../../../backend/generated/types";
import type { Scene } from "../../scene";
import { hasCenter } from "../../variant";

const SUSPENSE_MS = 1300;
/** Without motion there is nothing to watch. */
const STILL_SUSPENSE_MS = 500;
const VERDICT_MS = 2800;

export const prefersStill = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A declaration on show. `correct` is missing during the suspense. */
export interface Declaration {
  number: number;
  seat: number;
  /** Null if it was made in secret. */
  code: string | null;
  correct?: boolean;
}

/** Holds the table back while a declaration is in suspense, so that no part of it tells the end. */
export class Pacing<Frame extends { scene: Scene }> {
  private readonly changes = signal(0);
  /** The frame on show, and those that have come since. */
  private frames: Frame[] = [];
  /** How many moves have had their suspense, or need none. */
  private told: number | null = null;
  private declaration: Declaration | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  /** Take the newest frame, and give what to draw. */
  show(newest: Frame): { frame: Frame; declaration: Declaration | null } {
    this.changes.value;
    const { moves } = newest.scene.view;
    // What happened before the page opened is old news, and so is a game that has gone back.
    if (this.told === null || moves.length < this.told || !this.follows(newest)) {
      this.stop();
      this.told = moves.length;
    }
    if (this.frames.at(-1) !== newest) this.frames.push(newest);
    const told = this.told;
    const next = moves.findIndex((move, at) => at >= told && move.correct !== undefined);
    if (next < 0) this.told = moves.length;
    const earlier = this.frames.filter(({ scene }) => next < 0 || scene.view.moves.length <= next);
    const frame = earlier.at(-1) ?? (this.frames[0] as Frame);
    this.frames = this.frames.slice(this.frames.indexOf(frame));
    if (next >= 0 && !this.declaration) this.suspend(next, moves[next] as SeenMove, frame.scene);
    // Where a declaration ends the game, the end scene gives the verdict.
    return { frame, declaration: frame.scene.view.over ? null : this.declaration };
  }

  /** Take a verdict away early. */
  readonly dismiss = (): void => {
    if (this.declaration?.correct !== undefined) this.become(null);
  };

  readonly stop = (): void => {
    clearTimeout(this.timer);
    this.declaration = null;
    this.frames = [];
  };

  /** Another table or another seat has nothing to hold back. A shared phone's end has no seat. */
  private follows({ scene: { table, view } }: Frame): boolean {
    const last = this.frames.at(-1)?.scene;
    return (
      last !== undefined && last.table === table && (view.over || last.view.seat === view.seat)
    );
  }

  private suspend(number: number, { seat, declare, correct }: SeenMove, { view }: Scene): void {
    // A finished game shows every declaration, which would set the last one apart.
    const aloud = !hasCenter(view.players) || seat === view.seat;
    const declaration = { number, seat, code: (aloud && declare) || null };
    this.declaration = declaration;
    this.timer = setTimeout(
      () => {
        this.told = number + 1;
        this.become({ ...declaration, correct });
        const waiting = this.frames.at(-1)?.scene.view.moves.slice(this.told);
        const hurried = waiting?.some((move) => move.correct !== undefined);
        this.timer = setTimeout(this.dismiss, hurried ? SUSPENSE_MS : VERDICT_MS);
      },
      prefersStill() ? STILL_SUSPENSE_MS : SUSPENSE_MS,
    );
  }

  private become(declaration: Declaration | null): void {
    clearTimeout(this.timer);
    this.declaration = declaration;
    this.changes.value = this.changes.peek() + 1;
  }
}
