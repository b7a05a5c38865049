import { useEffect, useMemo } from "preact/hooks";
import { Load, type LoadState } from "./load";

export type Loaded<T> = LoadState<T> & { retry: () => void };

/** Fetch something for as long as the component is shown, and anew when an input changes. */
export function useLoad<T>(
  operation: () => Promise<T>,
  inputs: unknown[],
  unfinished?: (value: T) => boolean,
): Loaded<T> {
  return useStarted(useMemo(() => new Load(operation, unfinished), inputs));
}

/** The same for a load that outlives the component, whose last reply shows meanwhile. */
export function useStarted<T>(load: Load<T>): Loaded<T> {
  useEffect(() => {
    void load.start();
    return load.stop;
  }, [load]);
  return { ...load.state.value, retry: load.start };
}
