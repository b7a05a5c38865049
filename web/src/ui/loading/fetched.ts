import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { common } from "../../app/words";
import { api, persist } from "../../backend/remote/http";

/** A route's reply. It is asked for again while the line is down, and while `unfinished`. */
export function useFetched<T>(route: string, unfinished: (reply: T) => boolean = () => false) {
  const reply = useSignal<T | null>(null);
  const error = useSignal<string | null>(null);
  const offline = useSignal(false);
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      api<T>("GET", route).catch((failure) => {
        offline.value = failure.status === 0;
        throw failure;
      });
    async function load() {
      do {
        reply.value = await persist(ask, () => wanted);
        offline.value = false;
      } while (wanted && unfinished(reply.value));
    }
    load().catch((failure) => (error.value = failure.message));
    return () => {
      wanted = false;
    };
  }, [route]);
  return {
    reply: reply.value,
    error: error.value,
    waiting: offline.value ? common.reconnecting : common.loading,
  };
}
