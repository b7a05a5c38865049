import { type BackendError, isPassing } from "./errors";

/**
 * Ask one, and the other too if the first fails or is still silent after its head start. Gives the
 * first real answer, which may be a refusal. If neither has one, the failure that says more stands.
 */
export function either<T>(
  first: () => Promise<T>,
  second: () => Promise<T>,
  headStartMs: number,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const failures: BackendError[] = [];
    let both = false;
    const timer = setTimeout(askSecond, headStartMs);

    function ask(operation: () => Promise<T>, place: number): void {
      operation()
        .then(resolve, (error) => {
          if (!isPassing(error)) return reject(error);
          failures[place] = error;
          const [one, other] = failures;
          if (one && other) reject(one.kind === "unreachable" ? other : one);
          else askSecond();
        })
        .finally(() => clearTimeout(timer));
    }

    function askSecond(): void {
      if (both) return;
      both = true;
      ask(second, 1);
    }

    ask(first, 0);
  });
}
