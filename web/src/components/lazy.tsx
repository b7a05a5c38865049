import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { common } from "../i18n/common";
import { Loading, Trouble } from "./Page";

/** A screen whose code is fetched when it is first shown. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
): FunctionComponent<P> {
  const state = signal<FunctionComponent<P> | "failed" | null>(null);
  let asked = false;
  return (props) => {
    if (!asked) {
      asked = true;
      load().then(
        (screen) => (state.value = screen),
        () => (state.value = "failed"),
      );
    }
    const Screen = state.value;
    // Browsers remember a failed import, and after an update the file has a new name.
    if (Screen === "failed")
      return <Trouble message={common.unreachable} onRetry={() => location.reload()} />;
    return Screen ? <Screen {...props} /> : <Loading />;
  };
}
