import { useEffect } from "preact/hooks";
import { type Loaded, useLoad } from "../../ui/loading/useLoad";

const REFRESH_MS = 4000;

/** Like `useLoad`, and asked for again a few seconds after each reply while the page is in view. */
export function useRefreshed<T>(operation: () => Promise<T>): Loaded<T> {
  const load = useLoad(operation, []);
  useEffect(() => {
    if (!load.value) return;
    const refresh = () => {
      if (document.hidden) return;
      clearTimeout(timer);
      load.retry();
    };
    const timer = setTimeout(refresh, REFRESH_MS);
    addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      removeEventListener("visibilitychange", refresh);
    };
  }, [load.value]);
  return load;
}
