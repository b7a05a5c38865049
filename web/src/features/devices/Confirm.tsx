import type { ComponentChildren } from "preact";
import { common } from "../../app/words";
import { Alert, useAction } from "../../ui/controls/action";
import { Dialog } from "../../ui/controls/Dialog";

interface Props {
  title: string;
  action: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that can't be undone, and stays open if it fails. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  const { run, busy, error } = useAction();
  const confirm = () => run(() => onConfirm().then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <Alert message={error} />
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {common.cancel}
        </button>
        <button type="button" class="button danger" aria-busy={busy} onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
