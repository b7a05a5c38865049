import { effect } from "@preact/signals";
import { BackendError } from "../../../src/backend/errors";
import { same } from "../../../src/sheets/merge";

const PATIENCE_MS = 60_000;

export function equal(actual: unknown, expected: unknown): void {
  if (!same(actual, expected))
    throw new Error(`got ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
}

/** Gives the first thing that a reading of signals finds. */
export function until<T>(found: () => T | null | undefined | false): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`never came: ${found}`)), PATIENCE_MS);
    const stop = effect(() => {
      const value = found();
      if (!value) return;
      clearTimeout(timer);
      queueMicrotask(() => stop());
      resolve(value);
    });
  });
}

/** The code and the message with which an operation is refused. */
export async function refusal(work: Promise<unknown>): Promise<[code: string, message: string]> {
  const outcome = await work.catch((error) => error);
  if (!(outcome instanceof BackendError))
    throw new Error(`not refused: ${JSON.stringify(outcome)}`);
  equal(outcome.kind, "refused");
  return [outcome.code, outcome.message];
}
