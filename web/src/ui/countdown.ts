import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";

/** Whole seconds left of a time that the server has just sent. The phone's own date plays no part. */
export function useCountdown(seconds: number | null, sentWith: unknown): number | null {
  const end = useMemo(
    () => (seconds === null ? null : performance.now() + seconds * 1000),
    [sentWith],
  );
  const left = () =>
    end === null ? null : Math.max(0, Math.ceil((end - performance.now()) / 1000));
  const shown = useSignal(left());
  useEffect(() => {
    if (end === null) return;
    const timer = setInterval(() => (shown.value = left()), 250);
    return () => clearInterval(timer);
  }, [end]);
  void shown.value;
  return left();
}
