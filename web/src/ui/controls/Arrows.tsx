import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  class: string;
  columns?: number;
  children: ComponentChildren;
}

/** Buttons laid out left to right. They share one tab stop, and arrow keys move among them. */
export function Arrows({ label, columns, children, ...rest }: Props) {
  const group = useRef<HTMLDivElement>(null);
  const stop = useRef(0);
  const buttons = () => [...(group.current?.querySelectorAll("button") ?? [])];

  function mark() {
    const all = buttons();
    const focused = all.indexOf(document.activeElement as HTMLButtonElement);
    stop.current = focused < 0 ? Math.min(stop.current, Math.max(all.length - 1, 0)) : focused;
    for (const [at, button] of all.entries()) button.tabIndex = at === stop.current ? 0 : -1;
  }
  useLayoutEffect(mark);

  function onKeyDown(event: KeyboardEvent) {
    const row = columns ?? 1;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons()[stop.current + step]?.focus();
  }

  return (
    <div
      ref={group}
      role="toolbar"
      aria-label={label}
      dir="ltr"
      onKeyDown={onKeyDown}
      onFocusIn={mark}
      {...rest}
    >
      {children}
    </div>
  );
}
