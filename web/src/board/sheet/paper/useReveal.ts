import { useLayoutEffect, useRef } from "preact/hooks";

/** Scroll a list just far enough to show these of its rows, and the last if they don't all fit. */
function reveal(list: HTMLElement, selector: string): void {
  const heading = list.querySelector("thead")?.offsetHeight ?? 0;
  const scroller = list.closest(".sheet.several") ?? list;
  for (const row of list.querySelectorAll(selector)) {
    const [inner, outer] = [row.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const above = inner.top - outer.top - heading;
    scroller.scrollTop += above < 0 ? above : Math.max(inner.bottom - outer.bottom + 1, 0);
  }
}

/** A ref for a scrolling list that shows the selected rows whenever `reason` changes, and only then. */
export function useReveal<T extends HTMLElement>(selector: string, reason: unknown) {
  const list = useRef<T>(null);
  useLayoutEffect(() => {
    if (list.current) reveal(list.current, selector);
  }, [reason]);
  return list;
}

/** The same for a list of answers: each new one, and those that the coach points at. */
export function useRevealAnswers(count: number, pointed: number[]) {
  const list = useReveal<HTMLElement>(".move:last-child", count);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box || !pointed.length) return;
    const show = () => reveal(box, ".marked");
    show();
    // The coach's panel takes its room from the list, and more once the reason shows.
    const resized = new ResizeObserver(show);
    resized.observe(box.closest(".sheet.several") ?? box);
    return () => resized.disconnect();
  }, [pointed.join()]);
  return list;
}
