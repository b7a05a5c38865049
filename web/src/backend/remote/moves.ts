import type { BackendError } from "../errors";
import type { NumberedMove, Snapshot } from "../generated/types";
import type { Errand } from "../outbox/outbox";
import { api } from "./http";

let moments = 0;

/** A number that grows with each call, to tell which of two events came first. */
export const moment = (): number => ++moments;

/** They hear of each snapshot that sending a move brings, and of when it was asked for. */
export const followers = new Set<(snapshot: Snapshot, asked: number) => void>();

/** A move's number makes it count once, however often it is sent. */
export async function sendMove({ subject, load }: Errand<"move">): Promise<void> {
  async function call(method: string, action: string, body?: NumberedMove): Promise<Snapshot> {
    const asked = moment();
    const snapshot = await api<Snapshot>(method, `tables/${subject}/${action}`, body);
    for (const follower of followers) follower(snapshot, asked);
    return snapshot;
  }

  for (let number = load.number; ; ) {
    try {
      await call("POST", "moves", { ...load, number });
      return;
    } catch (error) {
      if ((error as BackendError).code !== "stale-move") throw error;
      const { view, options } = await call("GET", `snapshot?seat=${load.seat}`);
      // Resigning needs no turn, so it holds whatever moves got in before it.
      if (!load.move.resign || !view) throw error;
      if (view.moves.some((made) => made.resign && made.seat === load.seat)) return;
      if (!options?.resign || view.moves.length === number) throw error;
      number = view.moves.length;
    }
  }
}
