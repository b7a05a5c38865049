import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { href } from "../../app/place";
import { playerName } from "../../app/settings";
import { common } from "../../app/words";
import type { BackendError } from "../../backend/errors";
import type { DeviceAdded } from "../../backend/generated/types";
import { players } from "../../backend/people/players";
import { Form } from "../../ui/controls/action";
import { Page } from "../../ui/page/Page";
import { ServerAway } from "../offline/server";
import { typedSecret } from "./secret";
import { words } from "./words";

const DEAD_LINK = ["used-link", "old-link", "wrong-secret"];

/** Where a device link leads, and where a recovery code is typed. Opening it changes nothing. */
export function AddThisDevice() {
  const link = useSignal(location.hash.slice(1));
  const typed = useSignal(typedSecret.peek() ?? "");
  const added = useSignal<DeviceAdded | null>(null);
  useEffect(() => {
    typedSecret.value = null;
    const read = () => {
      link.value = location.hash.slice(1);
      added.value = null;
    };
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);

  async function add() {
    try {
      added.value = await players.addThisDevice(link.value || typed.value);
    } catch (error) {
      // The field takes a dead link's place, ready for a new one.
      if (DEAD_LINK.includes((error as BackendError).code)) dropLink();
      throw error;
    }
    playerName.update((own) => added.value?.name ?? own);
    dropLink();
  }

  function dropLink() {
    link.value = "";
    history.replaceState(history.state, "", location.pathname);
  }

  return (
    <Page title={words.addThis}>
      <ServerAway />
      <div class="paper stack">
        {added.value ? (
          <p role="status">{words.added(added.value.name)}</p>
        ) : (
          <Form action={words.addThis} onSubmit={add}>
            {!link.value && (
              <label class="field">
                {words.linkOrCode}
                <input
                  dir="ltr"
                  required
                  maxLength={400}
                  inputmode="numeric"
                  autocomplete="off"
                  value={typed.value}
                  onInput={(event) => (typed.value = event.currentTarget.value)}
                />
              </label>
            )}
            <p>{words.addAdvice}</p>
            <p class="notice">{words.addWarning}</p>
          </Form>
        )}
        <a class={added.value ? "button primary" : "button"} href={href("/")}>
          {common.home}
        </a>
      </div>
    </Page>
  );
}
