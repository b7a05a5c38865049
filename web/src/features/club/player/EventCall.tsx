import { useEffect } from "preact/hooks";
import { signalTurn } from "../../../app/alerts";
import { href } from "../../../app/place";
import { path } from "../../../app/router";
import { common } from "../../../app/words";
import { Icon, IconButton } from "../../../ui/Icon";
import { useFeed } from "../feed";
import { words as club } from "../words";
import { stopAttending, unguidedEvent } from "./attending";
import { headline } from "./headline";
import { dueTable, isNew, markVisited } from "./leading";
import "../../push/push.css";

const EXPIRY_CHECK_MS = 30_000;

/** Above the rules, a review or any other screen: the evening has a table for this player. */
export function EventCall() {
  const event = unguidedEvent();
  return event && !path.value.startsWith(`/club/${event}`) ? <Call event={event} /> : null;
}

function Call({ event }: { event: string }) {
  const { part, error } = useFeed(event, "part");
  const next = part.value?.next;
  const over = !!error.value || next === null || ["ended", "withdrawn"].includes(next?.kind ?? "");
  const due = next && dueTable(event, next);
  const table = due && isNew(due) && path.value !== `/t/${due}` ? due : null;
  useEffect(() => {
    if (over) stopAttending(event);
    const timer = setInterval(() => unguidedEvent() || stopAttending(event), EXPIRY_CHECK_MS);
    return () => clearInterval(timer);
  }, [event, over]);
  useEffect(() => {
    if (table) signalTurn();
  }, [table]);
  if (!next || !table) return null;
  return (
    <aside class="notice above turn-notice" aria-label={club.club}>
      <a href={href(next.kind === "table" ? `/t/${table}` : `/club/${event}`)}>
        <Icon name="bell" />
        <span role="status">
          <strong>{headline(next)}</strong>
          <small>{`${club.club} – ${club.round(next.round)}`}</small>
        </span>
      </a>
      <IconButton icon="close" label={common.close} onClick={() => markVisited(table)} />
    </aside>
  );
}
