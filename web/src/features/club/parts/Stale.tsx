import { UnloadedPart } from "../../../ui/loading/Unloaded";
import { type EventFeed, loadOf } from "../feed";

/** Says so while what is shown may be out of date. */
export function Stale({ feed }: { feed: EventFeed }) {
  const load = loadOf(feed);
  return load.delay || load.error ? <UnloadedPart load={load} /> : null;
}
