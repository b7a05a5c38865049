import { useLayoutEffect, useRef } from "preact/hooks";

const scrollerOf = (list: HTMLElement) => list.closest(".sheet.several") ?? list;
const headingOf = (list: HTMLElement) => list.querySelector("thead")?.offsetHeight ?? 0;

/** Whether these rows, with those between them, can be in view at once. */
function fitTogether(list: HTMLElement, selector: string): boolean {
  const rows = [...list.querySelectorAll(selector)].map((row) => row.getBoundingClientRect());
  const span = (rows[rows.length - 1]?.bottom ?? 0) - (rows[0]?.top ?? 0);
  return span + headingOf(list) <= scrollerOf(list).clientHeight + 1;
}

/** Scroll a list just far enough to show these of its rows, and the last if they don't all fit. */
function reveal(list: HTMLElement, selector: string): void {
  const [heading, scroller] = [headingOf(list), scrollerOf(list)];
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
    const sheet = box.closest(".sheet");
    const show = () => {
      if (!fitTogether(box, ".marked")) sheet?.setAttribute("data-only-marked", "");
      reveal(box, ".marked");
    };
    show();
    // The coach's panel takes its room from the list, and more once the reason shows.
    // Hiding rows resizes the list, which an observer may not do within its own frame.
    let frame = 0;
    const resized = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(show);
    });
    resized.observe(scrollerOf(box));
    return () => {
      resized.disconnect();
      cancelAnimationFrame(frame);
      sheet?.removeAttribute("data-only-marked");
    };
  }, [pointed.join()]);
  return list;
}
