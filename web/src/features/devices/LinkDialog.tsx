import { useEffect } from "preact/hooks";
import type { DeviceLink } from "../../backend/generated/types";
import { Copy } from "../../ui/controls/Copy";
import { Dialog } from "../../ui/controls/Dialog";
import { useCountdown } from "../../ui/countdown";
import { words } from "./words";

const QUIET_ZONE = 3;
const LOOK_MS = 3000;

interface Props {
  link: DeviceLink;
  /** Asks for the devices again, so that the new one shows by itself. */
  look: () => void;
  onClose: () => void;
}

export function LinkDialog({ link, look, onClose }: Props) {
  const left = useCountdown(link.seconds, link) ?? 0;
  const expired = left === 0;
  useEffect(() => {
    if (expired) return;
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [expired]);
  return (
    <Dialog title={words.addDevice} onClose={onClose}>
      {expired ? (
        <p role="status">{words.linkExpired}</p>
      ) : (
        <>
          <QrCode rows={link.qr} />
          <p class="hint">{words.linkAdvice(Math.ceil(left / 60))}</p>
          <p class="alert">{words.linkWarning}</p>
          {link.local_only && <p class="notice">{words.localOnly}</p>}
          <Copy secret text={link.url} label={words.deviceLink} action={words.copyLink} />
        </>
      )}
    </Dialog>
  );
}

/** Drawn here, since an image's address would carry the secret into logs. */
function QrCode({ rows }: { rows: string[] }) {
  const size = rows.length + 2 * QUIET_ZONE;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1H${index}z`,
    ),
  );
  return (
    <svg
      class="device-qr"
      role="img"
      aria-label={words.qr}
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
    >
      <path d={runs.join("")} />
    </svg>
  );
}
