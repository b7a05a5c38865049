import { useSignal } from "@preact/signals";
import { go } from "../../app/router";
import { common } from "../../app/words";
import { backend } from "../../backend";
import { Form } from "../../ui/controls/action";
import { Page } from "../../ui/page/Page";
import { ServerAway } from "../offline/server";
import { words } from "./words";
import "./lobby.css";

/** From a number that was read aloud, or a pasted link, to its table. */
export function Join() {
  const text = useSignal("");
  const find = async () => go(`/t/${await backend.findTable(text.value)}`);
  return (
    <Page title={common.joinTable}>
      <ServerAway />
      <Form class="paper" action={words.find} onSubmit={find}>
        <label class="field">
          {words.numberOrLink}
          <input
            class="table-number"
            dir="ltr"
            inputmode="numeric"
            autocomplete="off"
            enterkeyhint="go"
            value={text.value}
            onInput={(event) => (text.value = event.currentTarget.value)}
          />
        </label>
        <p class="hint">{words.numberHint}</p>
      </Form>
    </Page>
  );
}
