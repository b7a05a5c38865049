import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { token } from "../../app/identity";
import { href } from "../../app/place";
import { common } from "../../app/words";
import { backend } from "../../backend";
import type { Moved } from "../../backend/generated/types";
import { Form } from "../../ui/controls/action";
import { Copy } from "../../ui/controls/Copy";
import { Page } from "../../ui/page/Page";
import { ServerAway } from "../offline/server";
import { words } from "./words";

/** The token rides in the fragment, which no server, log or link preview ever sees. */
export function PrivateLink() {
  return (
    <>
      <p class="alert">{words.privateWarning}</p>
      <Copy
        secret
        text={`${location.origin}/move-here#${token.value}`}
        label={words.privateLink}
        action={words.copyPrivate}
      />
    </>
  );
}

export function MoveAway() {
  return (
    <Page title={words.privateLink}>
      <div class="paper stack">
        <p>{words.privateAdvice}</p>
        <PrivateLink />
      </div>
    </Page>
  );
}

/** Where a private link leads. Nothing moves until the button is pressed. */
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
          {moved > 0 && <PrivateLink />}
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
