import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { common } from "../../app/words";
import type { BackendError } from "../../backend/errors";
import { persist } from "../../backend/persist";

/**
 * Runs one operation at a time. `error` says why it has not succeeded. One that is turned away as
 * busy has changed nothing, so it is repeated; after any other failure the player decides.
 */
export function useAction() {
  const busy = useSignal(false);
  const error = useSignal<string | null>(null);
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  function waitIfBusy(failure: BackendError): void {
    if (failure.code !== "busy") throw failure;
    error.value = common.busy;
  }
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    error.value = null;
    try {
      await persist(work, () => shown.current, waitIfBusy);
      error.value = null;
    } catch (failure) {
      error.value = (failure as Error).message;
    } finally {
      busy.value = false;
    }
  }
  return { run, busy: busy.value, error: error.value };
}

export function Alert({ message }: { message: string | null }) {
  return message ? (
    <p class="alert" role="alert">
      {message}
    </p>
  ) : null;
}

interface FormProps {
  /** The button's text. */
  action: string;
  onSubmit: () => Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

/** A form that keeps what was typed, and says why, when its request fails. */
export function Form({ action, onSubmit, children, ...rest }: FormProps) {
  const { run, busy, error } = useAction();
  return (
    <form
      class={`stack ${rest.class ?? ""}`}
      onSubmit={(event) => {
        event.preventDefault();
        void run(onSubmit);
      }}
    >
      {children}
      <Alert message={error} />
      <button type="submit" class="button primary" aria-busy={busy}>
        {action}
      </button>
    </form>
  );
}
