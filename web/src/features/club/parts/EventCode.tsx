import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { UnloadedPart } from "../../../ui/loading/Unloaded";
import { useLoad } from "../../../ui/loading/useLoad";
import { InviteReach } from "../../lobby/parts/InviteReach";
import { words as lobby } from "../../lobby/words";
import type { EventFeed } from "../feed";
import { words } from "../words";
import "./parts.css";

const PICTURE_RETRY_MS = 3000;

interface Props {
  feed: EventFeed;
  /** Draws the link under the code. */
  link?: (url: string) => ComponentChildren;
}

/** The event's one QR code. */
export function EventCode({ feed, link }: Props) {
  const loaded = useLoad(feed.requests.invite, [feed]);
  const away = Boolean(feed.delay.value);
  // A server that was restarted to let guests in has a new address to offer.
  useEffect(() => {
    if (!away && loaded.value) loaded.retry();
  }, [away]);
  // Nobody stands at a projector to reload a picture that failed.
  const tries = useSignal(0);
  const invite = loaded.value;
  if (!invite)
    return loaded.delay || loaded.error ? (
      <UnloadedPart load={loaded} failed={lobby.noInvite} />
    ) : null;
  return (
    <>
      <img
        key={tries.value}
        class="event-qr"
        src={invite.qrCode}
        alt={lobby.qr}
        width={300}
        height={300}
        onError={() => setTimeout(() => tries.value++, PICTURE_RETRY_MS)}
      />
      {link?.(invite.url)}
      {link && <InviteReach load={loaded} localOnly={words.localOnly} />}
    </>
  );
}
