import { signal, useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { reloadForCode } from "../../app/reload";
import { common } from "../../app/words";
import type { LoadState } from "./load";
import { Unloaded, UnloadedPart } from "./Unloaded";

/** A screen whose code is fetched when it is first shown, or with `part`, a part of one. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  part = false,
): FunctionComponent<P> {
  const code = signal<FunctionComponent<P> | "failed" | null>(null);
  const StandIn = part ? UnloadedPart : Unloaded;
  let asked = false;
  return (props) => {
    if (!asked) {
      asked = true;
      load().then(
        (loaded) => (code.value = loaded),
        () => (code.value = "failed"),
      );
    }
    const Shown = code.value;
    const recovery = useRecovery(Shown === "failed");
    return Shown && Shown !== "failed" ? <Shown {...props} /> : <StandIn load={recovery} />;
  };
}

/** The page reloads only while the player is waiting for the code that failed. */
function useRecovery(failed: boolean) {
  const state = useSignal<LoadState<never>>({});
  const retries = useSignal(0);
  useEffect(() => {
    if (!failed) return;
    let wanted = true;
    const report = (news: LoadState<never>) => {
      if (wanted) state.value = news;
    };
    report({});
    reloadForCode(
      retries.peek() > 0,
      () => wanted,
      (delay) => report({ delay }),
    ).then(
      (reloading) => report(reloading ? {} : { error: new Error(common.notLoaded) }),
      (error) => report({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [failed, retries.value]);
  return { ...state.value, retry: () => void retries.value++ };
}
