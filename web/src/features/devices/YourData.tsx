import { useSignal } from "@preact/signals";
import type { DataDownload } from "../../backend/generated/types";
import { players } from "../../backend/people/players";
import { Alert, useAction } from "../../ui/controls/action";
import { Copy } from "../../ui/controls/Copy";
import { Dialog } from "../../ui/controls/Dialog";
import { useCountdown } from "../../ui/countdown";
import { Confirm } from "./Confirm";
import { words } from "./words";

export function YourData({ onDeleted }: { onDeleted: () => void }) {
  const download = useSignal<DataDownload | null>(null);
  const deleting = useSignal(false);
  const { run, busy, error } = useAction();
  const prepare = () => run(async () => (download.value = await players.prepareDownload()));
  return (
    <section class="paper stack">
      <h2>{words.yourData}</h2>
      <button type="button" class="button" aria-busy={busy} onClick={prepare}>
        {words.download}
      </button>
      <Alert message={error} />
      <button type="button" class="button danger" onClick={() => (deleting.value = true)}>
        {words.deleteMe}
      </button>
      {download.value && <Download file={download.value} onClose={() => (download.value = null)} />}
      {deleting.value && (
        <Confirm
          title={words.deleteMe}
          action={words.deleteForGood}
          onConfirm={() => players.deleteMe().then(onDeleted)}
          onClose={() => (deleting.value = false)}
        >
          <ul class="consequences">
            {words.deleting.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Confirm>
      )}
    </section>
  );
}

/** A plain link, since a messenger's browser saves no `blob:`, and may save nothing at all. */
function Download({ file, onClose }: { file: DataDownload; onClose: () => void }) {
  const left = useCountdown(file.seconds, file) ?? 0;
  return (
    <Dialog title={words.download} onClose={onClose}>
      {left ? (
        <>
          <p>{words.downloadHolds}</p>
          <a class="button primary" href={file.address} download>
            {words.saveFile}
          </a>
          <p class="hint">{words.downloadElsewhere(Math.ceil(left / 60))}</p>
          <Copy
            secret
            text={location.origin + file.address}
            label={words.downloadLink}
            action={words.copyLink}
          />
        </>
      ) : (
        <p role="status">{words.linkExpired}</p>
      )}
    </Dialog>
  );
}
