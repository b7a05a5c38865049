import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../../app/words";
import { IconButton } from "../../ui/Icon";
import { useBack } from "../../ui/useBack";

interface Props {
  label: string;
  /** What stands beside the close button. */
  head: ComponentChildren;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Opens by the cards for a moment. The sheet and the answers stay in view and usable. */
export function Panel({ label, head, onClose, children, ...rest }: Props) {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), []);
  useBack(true, onClose);
  return (
    <div
      ref={panel}
      class={`panel ${rest.class ?? ""}`}
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <div class="panel-head">{head}</div>
      {children}
      <IconButton icon="close" label={common.close} onClick={onClose} />
    </div>
  );
}
