import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../../app/words";
import { IconButton } from "../Icon";
import { useBack } from "../useBack";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useBack(true, close);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    const onBackdrop = (event: Event) => event.target === shown && shown?.close();
    shown?.addEventListener("click", onBackdrop);
    // Closing it, rather than just removing it, gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    <dialog ref={dialog} class="paper" aria-label={title} onClose={onClose}>
      <div class="stack">
        <div class="title-row">
          <h2>{title}</h2>
          <IconButton icon="close" label={common.close} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
