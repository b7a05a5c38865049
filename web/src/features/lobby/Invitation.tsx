import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { n } from "../../app/bilingual";
import type { Invite } from "../../backend/generated/types";
import { persist } from "../../backend/remote/http";
import type { LiveTable } from "../../backend/remote/live";
import { Copy } from "../../ui/controls/Copy";
import { words } from "./words";

export function useInvite(live: LiveTable): Invite | null {
  const invite = useSignal<Invite | null>(null);
  // A server that was restarted to let friends in has a new address to offer.
  useEffect(() => {
    let wanted = true;
    persist(
      () => live.call<Invite>("GET", "invite"),
      () => wanted,
    ).then(
      (found) => (invite.value = found),
      () => null,
    );
    return () => {
      wanted = false;
    };
  }, [live, live.online.value]);
  return invite.value;
}

/** The three ways to a table: its link, its number and its QR code. */
export function Invitation({ live, number }: { live: LiveTable; number: number | null }) {
  const invite = useInvite(live);
  if (!invite) return null;
  return (
    <section class="paper stack" aria-label={words.inviteLink}>
      <Copy text={invite.url} label={words.inviteLink} action={words.copyInvite} />
      {invite.local_only && (
        <p class="notice">
          {words.localOnly}
          <code dir="ltr">ramz --host 0.0.0.0</code>
        </p>
      )}
      <div class="other-ways">
        {number !== null && (
          <p>
            {words.number}
            <b class="table-number" dir="ltr">
              {n(String(number).replace(/^.../, "$& "))}
            </b>
          </p>
        )}
        <img
          class="qr"
          src={`/api/tables/${live.id}/invite.svg?${invite.url.length}`}
          alt={words.qr}
          width={150}
          height={150}
        />
      </div>
    </section>
  );
}
