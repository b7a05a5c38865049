import { type BackendError, isPassing } from "./errors";

/** Wait a little, but no longer than until the network returns. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      removeEventListener("online", done);
      resolve();
    };
    const timer = setTimeout(done, ms);
    addEventListener("online", done);
  });
}

/**
 * Repeat an operation that is safe to repeat, until it gets a real reply or is no longer wanted.
 * `onFailure` hears of each passing failure, and ends the tries if it throws.
 */
export async function persist<T>(
  operation: () => Promise<T>,
  wanted: () => boolean,
  onFailure?: (error: BackendError) => void,
): Promise<T> {
  for (let wait = 500; ; wait = Math.min(wait * 1.5, 3000)) {
    try {
      return await operation();
    } catch (error) {
      if (!isPassing(error) || !wanted()) throw error;
      onFailure?.(error);
      await pause(Math.max(wait, error.waitMs));
      if (!wanted()) throw error;
    }
  }
}
