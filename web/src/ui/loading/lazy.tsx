import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { common } from "../../app/words";
import { Alert } from "../controls/action";
import { Loading, Trouble } from "../page/Page";

/** A screen whose code is fetched when it is first shown, or with `part`, a part of one. */
export function lazy<P extends object>(
  load: () => Promise<FunctionComponent<P>>,
  part = false,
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
    if (Screen && Screen !== "failed") return <Screen {...props} />;
    if (part)
      return Screen ? <Alert message={common.reload} /> : <p class="notice">{common.loading}</p>;
    // Browsers remember a failed import, and after an update the file has a new name.
    return Screen ? (
      <Trouble message={common.unreachable} onRetry={reloadIfConnected} />
    ) : (
      <Loading />
    );
  };
}

/** Without a connection, a reload would trade the whole game for the browser's error page. */
function reloadIfConnected(): void {
  fetch("/healthz").then(
    () => location.reload(),
    () => null,
  );
}
