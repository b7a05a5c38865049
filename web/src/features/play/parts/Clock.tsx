import { n } from "../../../app/bilingual";
import type { Snapshot } from "../../../backend/generated/types";
import { useCountdown } from "../../../ui/countdown";
import { words } from "../words";

export function duration(seconds: number): string {
  if (seconds >= 3600) return words.hours(Math.floor(seconds / 3600));
  return n(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

/** The server keeps the clock. This only shows it. */
export function Clock({ snapshot }: { snapshot: Snapshot }) {
  const left = useCountdown(snapshot.time_left, snapshot);
  if (left === null) return null;
  return (
    <span class={`clock ${left <= 15 ? "low" : ""}`} role="timer" aria-label={words.timeLeft}>
      {duration(left)}
    </span>
  );
}
