import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { token } from "../../app/identity";
import { href } from "../../app/place";
import { common } from "../../app/words";
import { backend } from "../../backend";
import type { Moved } from "../../backend/generated/types";
import { Form } from "../../ui/controls/action";
import { Page } from "../../ui/page/Page";
import { ServerAway } from "../offline/server";
import { words } from "./words";

/** Where a backup's token leads, and an earlier release's private link. Nothing moves until the button is pressed. */
export function MoveHere() {
  const from = useSignal(location.hash.slice(1));
  const result = useSignal<Moved | null>(null);
  useEffect(() => {
    const read = () => {
      from.value = location.hash.slice(1);
      result.value = null;
    };
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);

  async function move() {
    result.value = await backend.moveGamesHere(from.value);
    history.replaceState(null, "", location.pathname);
  }

  function content() {
    if (result.value) {
      const { moved, left } = result.value;
      return (
        <>
          {left > 0 && <p class="notice">{words.leftBehind(left)}</p>}
          <p role="status">{words.moved(moved)}</p>
          {moved > 0 && (
            <a class="button" href={href("/devices")}>
              {common.devices}
            </a>
          )}
        </>
      );
    }
    if (from.value === token.value) return <p>{words.sameBrowser}</p>;
    if (!/^[\w-]{32,128}$/.test(from.value)) return <p role="alert">{words.brokenLink}</p>;
    return (
      <Form action={words.moveHere} onSubmit={move}>
        <p>{words.moveQuestion}</p>
      </Form>
    );
  }

  return (
    <Page title={words.privateLink}>
      <ServerAway />
      <div class="paper stack">
        {content()}
        <a class="button" href={href("/")}>
          {common.home}
        </a>
      </div>
    </Page>
  );
}
