import type { TableSession } from "../backend";
import type { BackendError } from "../errors";
import type { MoveBody, Snapshot } from "../generated/types";
import { hostOf } from "./hosts";
import { type Errand, post } from "./outbox";

let moments = 0;

/** A number that grows with each call, to tell which of two events came first. */
export const moment = (): number => ++moments;

/** They hear of each snapshot that sending a move brings, and of when it was asked for. */
export const followers = new Set<(snapshot: Snapshot, asked: number) => void>();

/** Put a move at a table, as it is shown, in the outbox. */
export function postMove({ id, onDevice, snapshot, pending }: TableSession, move: MoveBody): void {
  const view = snapshot.peek()?.view;
  if (!view) return;
  const number = view.moves.length;
  // Only a resignation can follow a move whose outcome is unknown.
  if (!move.resign && pending.peek().some((sent) => sent.number >= number)) return;
  post({ kind: "move", subject: id, onDevice, load: { number, move, seat: view.seat } });
}

/** A move's number makes it count once, however often it is sent. */
export async function sendMove({ subject, load, onDevice }: Errand<"move">): Promise<void> {
  const host = hostOf(onDevice);
  async function follow(request: () => Promise<Snapshot>): Promise<Snapshot> {
    const asked = moment();
    const snapshot = await request();
    for (const follower of followers) follower(snapshot, asked);
    return snapshot;
  }

  for (let number = load.number; ; ) {
    try {
      await follow(() => host.move(subject, { ...load, number }));
      return;
    } catch (error) {
      if ((error as BackendError).code !== "stale-move") throw error;
      const { view, options } = await follow(() => host.snapshot(subject, load.seat ?? null));
      // Resigning needs no turn, so it holds whatever moves got in before it.
      if (!load.move.resign || !view) throw error;
      if (view.moves.some((made) => made.resign && made.seat === load.seat)) return;
      if (!options?.resign || view.moves.length === number) throw error;
      number = view.moves.length;
    }
  }
}
