import type { ComponentChildren } from "preact";
import { common } from "../../app/words";
import { BackendError } from "../../backend/errors";
import { Loading, Trouble } from "../page/Page";
import { delayText } from "./load";
import type { Loaded } from "./useLoad";

interface Props {
  load: Loaded<unknown>;
  /** More ways on, after a failure. */
  children?: ComponentChildren;
}

/** What stands in place of a screen that is on its way, or has failed. */
export function Unloaded({ load: { delay, error, retry }, children }: Props) {
  if (delay) return <Loading text={delayText(delay)} stalled />;
  if (!error) return <Loading />;
  // A refusal would only be repeated, but the host may mend what is damaged, and the player may
  // yet accept the download.
  const final =
    error instanceof BackendError && error.kind === "refused" && error.code !== "engine-missing";
  return (
    <Trouble message={error.message} onRetry={final ? undefined : retry}>
      {children}
    </Trouble>
  );
}

/** The same for a part of a screen. */
export function UnloadedPart({
  load: { delay, error, retry },
  failed,
}: {
  load: Loaded<unknown>;
  failed?: string;
}) {
  const failure = delay ?? error;
  if (!failure) return <p class="notice">{common.loading}</p>;
  return (
    <p class="notice with-button" role="alert">
      <span>
        {failed} {delay ? delayText(delay) : failure.message}
      </span>
      <button type="button" class="plain" onClick={retry}>
        {common.retry}
      </button>
    </p>
  );
}
