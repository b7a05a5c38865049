import { stored } from "../../../app/stored";
import type { EventNext } from "../../../backend/generated/types";

const REMEMBERED = 40;

/** The tables to which events have called this browser's player, the latest last. */
const calls = stored<{ event: string; table: string; due: boolean }[]>("club.calls", []);

/** Whether its event has stopped waiting for a table. The game itself can still be played. */
export const isSetAside = (table: string): boolean =>
  calls.value.some((call) => call.table === table && !call.due);

export function noteCall(event: string, { table }: EventNext): void {
  calls.update((known) => {
    if (table === (known.find((call) => call.event === event && call.due)?.table ?? null))
      return known;
    const earlier = known
      .filter((call) => call.table !== table)
      .map((call) => (call.event === event ? { ...call, due: false } : call));
    return table ? [...earlier, { event, table, due: true }].slice(-REMEMBERED) : earlier;
  });
}
