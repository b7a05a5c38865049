import { useEffect } from "preact/hooks";
import { isolate } from "../../app/bilingual";
import { lazy } from "../../ui/loading/lazy";
import { Unloaded } from "../../ui/loading/Unloaded";
import { Page } from "../../ui/page/Page";
import { loadOf, useFeed } from "./feed";
import { stageOf } from "./naming";
import { Stale } from "./parts/Stale";
import { useGuide } from "./player/attending";
import { Guest } from "./player/Guest";
import { dueTable, markVisited } from "./player/leading";
import "./club.css";

const Organiser = lazy(async () => (await import("./organiser/Organiser")).Organiser, true);

/** An event's address: the desk for its organiser, and the way in for everyone else. */
export function EventScreen({ id }: { id: string }) {
  const feed = useFeed(id, "both");
  const [event, part] = [feed.view.value, feed.part.value];
  const next = part?.next;
  useGuide(id, !!next && next.kind !== "ended" && next.kind !== "withdrawn");
  const box = next?.kind === "box" ? dueTable(id, next) : null;
  useEffect(() => {
    if (box) markVisited(box);
  }, [box]);
  if (!event || !part) return <Unloaded load={loadOf(feed)} />;
  const Screen = part.organiser ? Organiser : Guest;
  return (
    <Page
      title={isolate(event.name)}
      back="/club"
      class={part.organiser ? "club organiser" : "club"}
    >
      <p class="club-stage" role="status">
        {stageOf(event)}
      </p>
      <Stale feed={feed} />
      <Screen feed={feed} event={event} part={part} />
    </Page>
  );
}
