import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "../app/router";

/** While something is `open`, the phone's Back calls `close` instead of leaving the page. */
export function useBack(open: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => (open ? closeOnBack(() => latest.current()) : undefined), [open]);
}
