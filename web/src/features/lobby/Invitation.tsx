import { n } from "../../app/bilingual";
import type { TableSession } from "../../backend/backend";
import { Copy } from "../../ui/controls/Copy";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { InviteReach } from "./parts/InviteReach";
import { useInvite } from "./useInvite";
import { words } from "./words";

/** The three ways to a table: its link, its number and its QR code. */
export function Invitation({ live, number }: { live: TableSession; number: number | null }) {
  const loaded = useInvite(live);
  const invite = loaded.value;
  if (!invite)
    return loaded.delay || loaded.error ? (
      <UnloadedPart load={loaded} failed={words.noInvite} />
    ) : null;
  return (
    <section class="paper stack" aria-label={words.inviteLink}>
      <Copy text={invite.url} label={words.inviteLink} action={words.copyInvite} />
      <InviteReach load={loaded} />
      <div class="other-ways">
        {number !== null && (
          <p>
            {words.number}
            <b class="table-number" dir="ltr">
              {n(String(number).replace(/^.../, "$& "))}
            </b>
          </p>
        )}
        <img class="qr" src={invite.qrCode} alt={words.qr} width={150} height={150} />
      </div>
    </section>
  );
}
