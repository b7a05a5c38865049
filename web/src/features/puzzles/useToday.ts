import { useLayoutEffect } from "preact/hooks";
import { backend } from "../../backend";
import type { PuzzleDay } from "../../backend/generated/types";
import { Load } from "../../ui/loading/load";
import { type Loaded, useStarted } from "../../ui/loading/useLoad";

const day = new Load(() => backend.puzzleDay());

/** The puzzles' date, kept current. The server says it, since a phone's own date may be wrong. */
export function useToday(): Loaded<PuzzleDay> {
  const loaded = useStarted(day);
  useLayoutEffect(() => {
    if (!loaded.value) return;
    const midnight = setTimeout(day.start, (loaded.value.seconds_left + 1) * 1000);
    // A timer stands still while the phone sleeps.
    const onWaking = () => document.hidden || day.start();
    addEventListener("visibilitychange", onWaking);
    return () => {
      clearTimeout(midnight);
      removeEventListener("visibilitychange", onWaking);
    };
  }, [loaded.value]);
  return loaded;
}
