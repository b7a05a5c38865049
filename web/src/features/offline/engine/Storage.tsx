import { useSignal } from "@preact/signals";
import { common } from "../../../app/words";
import { engineState, removeEngine } from "../../../offline/engine";
import { updateState } from "../../../offline/updates";
import { Alert, useAction } from "../../../ui/controls/action";
import { Dialog } from "../../../ui/controls/Dialog";
import { useLoad } from "../../../ui/loading/useLoad";
import { Card } from "../Card";
import { words as offline } from "../words";
import { words } from "./words";

async function measure() {
  const { storage } = navigator;
  const [estimate, persistent] = await Promise.all([storage?.estimate?.(), storage?.persisted?.()]);
  return { used: estimate?.usage, persistent };
}

/** What is stored, how safely, and the way to remove it. Nothing until something is downloaded. */
export function Storage() {
  const engine = engineState.value;
  const { value: { used, persistent } = {}, retry: remeasure } = useLoad(measure, [engine.kind]);
  const refused = useSignal(false);
  const removing = useSignal(false);
  const begun = engine.kind === "failed" || (engine.kind === "absent" && engine.stored > 0);
  if (engine.kind !== "ready" && !begun) return null;
  async function askToKeep() {
    refused.value = !(await navigator.storage.persist().catch(() => false));
    remeasure();
  }
  return (
    <Card icon="cards" title={words.storage}>
      {used !== undefined && (
        <dl class="facts">
          <div>
            <dt>{words.used}</dt>
            <dd>{offline.size(used)}</dd>
          </div>
        </dl>
      )}
      {persistent !== undefined && (
        <p class="hint" aria-live="polite">
          {persistent ? words.persistent : words.evictable}{" "}
          {!persistent && refused.value && <b>{words.refused}</b>}
        </p>
      )}
      {updateState.value === "waiting" && <p class="hint">{offline.updateWaits}</p>}
      {updateState.value === "failed" && <p class="hint">{words.updateFailed}</p>}
      {persistent === false && (
        <button type="button" class="button" onClick={askToKeep}>
          {words.askToKeep}
        </button>
      )}
      <button type="button" class="plain" onClick={() => (removing.value = true)}>
        {words.remove}
      </button>
      {removing.value && <Removal onClose={() => (removing.value = false)} />}
    </Card>
  );
}

function Removal({ onClose }: { onClose: () => void }) {
  const { run, busy, error } = useAction();
  async function remove() {
    await removeEngine().catch(() => Promise.reject(new Error(words.notRemoved)));
    onClose();
  }
  return (
    <Dialog title={words.remove} onClose={onClose}>
      <p>{words.removeText}</p>
      <Alert message={error} />
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {common.cancel}
        </button>
        <button type="button" class="button danger" aria-busy={busy} onClick={() => run(remove)}>
          {words.yesRemove}
        </button>
      </div>
    </Dialog>
  );
}
