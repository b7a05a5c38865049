import { useSignal } from "@preact/signals";

/** Runs one request at a time, and keeps the reason if it fails. */
export function useAction() {
  const busy = useSignal(false);
  const error = useSignal<string | null>(null);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    error.value = null;
    try {
      await work();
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
