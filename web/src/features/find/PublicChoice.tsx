import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { BackendError } from "../../backend/errors";
import { queue } from "../../backend/people/queue";
import { useLoad } from "../../ui/loading/useLoad";
import { words } from "./words";

/** It is not remembered, so that a table for friends is never listed by mistake. */
export const isPublic = signal(false);

/** The host's consent to the list of open tables, on a server that has one. */
export function PublicChoice() {
  const { error } = useLoad(queue.state, []);
  useEffect(
    () => () => {
      isPublic.value = false;
    },
    [],
  );
  if (error instanceof BackendError && error.code === "no-strangers") return null;
  return (
    <div>
      <label class="switch">
        {words.letAnyoneJoin}
        <input
          type="checkbox"
          checked={isPublic.value}
          onChange={(event) => (isPublic.value = event.currentTarget.checked)}
        />
      </label>
      {isPublic.value && <p class="hint">{words.publicHint}</p>}
    </div>
  );
}
