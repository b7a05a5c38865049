import { useLayoutEffect, useRef } from "preact/hooks";

const FALLBACK = ".offer button, .hand > .button";

const takesFocus = (element: Element | null | undefined): element is HTMLElement =>
  element instanceof HTMLElement && element.offsetParent !== null && !element.matches(":disabled");

/**
 * When a panel goes and takes the focus with it, the focus returns to what opened the panel,
 * or else to the cards. `open` names the panel, and is null without one.
 */
export function useFocusReturn(open: string | null) {
  const board = useRef<HTMLElement>(null);
  const opener = useRef<{ of: string | null; element: Element | null }>({
    of: null,
    element: null,
  });
  // Read while rendering, since a panel takes the focus as soon as it is drawn.
  if (open && open !== opener.current.of) opener.current.element = document.activeElement;
  opener.current.of = open;
  useLayoutEffect(() => {
    const { element } = opener.current;
    if (!element || document.activeElement !== document.body) return;
    const others = board.current?.querySelectorAll(FALLBACK) ?? [];
    [element === document.body ? null : element, ...others]
      .find(takesFocus)
      ?.focus({ preventScroll: true });
  }, [open]);
  return board;
}
