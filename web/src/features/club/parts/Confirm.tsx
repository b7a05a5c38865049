import { useSignal } from "@preact/signals";
import { common } from "../../../app/words";
import { Alert, useAction } from "../../../ui/controls/action";
import { Dialog } from "../../../ui/controls/Dialog";

interface Props {
  /** The text of the button that opens the question. */
  label: string;
  /** What will happen. */
  warning: string;
  yes: string;
  class?: string;
  onConfirm: () => Promise<unknown>;
}

/** A button that asks before it acts. The question stays open if the request fails. */
export function Confirm(props: Props) {
  const asking = useSignal(false);
  return (
    <>
      <button
        type="button"
        class={`button ${props.class ?? ""}`}
        onClick={() => (asking.value = true)}
      >
        {props.label}
      </button>
      {asking.value && <Question {...props} onClose={() => (asking.value = false)} />}
    </>
  );
}

function Question({ label, warning, yes, onConfirm, onClose }: Props & { onClose: () => void }) {
  const { run, busy, error } = useAction();
  return (
    <Dialog title={label} onClose={onClose}>
      <p>{warning}</p>
      <Alert message={error} />
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {common.cancel}
        </button>
        <button
          type="button"
          class="button danger"
          aria-busy={busy}
          onClick={() => run(() => onConfirm().then(onClose))}
        >
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
