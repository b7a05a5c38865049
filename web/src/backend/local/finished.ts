import type { DeviceGame } from "../generated/types";
import { withDatabase } from "./worker/database";

/** A finished game as the server takes it, or null if its row can't be read. It needs no Python. */
export async function finishedGame(id: string): Promise<DeviceGame | null> {
  const [shown, row] = await withDatabase((database) =>
    Promise.all([database.get("shown", id), database.get("tables", id)]),
  );
  // Until the end, the row holds hidden tiles.
  if (shown?.summary?.phase !== "over") return null;
  try {
    const { game, help, clock, timed_out, unsearched } = JSON.parse(row?.text ?? "").table;
    const players = shown.summary.players.map(({ seat, name, bot }) => ({ seat, name, bot }));
    const record = { ...game, players, timed_out, unsearched };
    return { record, help, clock, finished_at: shown.summary.since };
  } catch {
    return null;
  }
}
