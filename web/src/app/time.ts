/** Milliseconds, always above 0, on a clock that setting the phone's date doesn't move. */
export const monotonic = (): number => performance.timeOrigin + performance.now();
