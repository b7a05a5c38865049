import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { stored } from "../../../app/stored";

/** An organiser may never end the evening, and a phone must not ask after it for ever. */
const ATTENDED_MS = 4 * 3_600_000;

/** The event in which this browser plays, and when it last showed that or one of its tables. */
const attended = stored<{ event: string; at: number } | null>("club.attended", null);
/** How many parts on the screen show an event's next table themselves. */
const guides = signal(0);

/** The event whose next table nothing on the screen would tell of. */
export function unguidedEvent(): string | null {
  const last = attended.value;
  return last && !guides.value && Date.now() - last.at < ATTENDED_MS ? last.event : null;
}

export function stopAttending(event: string): void {
  attended.update((last) => (last?.event === event ? null : last));
}

/** For a part that shows an event's next table. Once it has gone, `EventCall` takes over. */
export function useGuide(event: string, playing: boolean): void {
  useEffect(() => {
    const note = () => {
      if (playing) attended.value = { event, at: Date.now() };
    };
    guides.value++;
    note();
    return () => {
      note();
      guides.value--;
    };
  }, [event, playing]);
}
