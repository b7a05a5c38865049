import { useSignal } from "@preact/signals";
import { go } from "../../app/router";
import { common } from "../../app/words";
import { backend } from "../../backend";
import { Form } from "../../ui/controls/action";
import { Page } from "../../ui/page/Page";
import { isDeviceSecret, typedSecret } from "../devices/secret";
import { ServerAway } from "../offline/server";
import { words } from "./words";
import "./lobby.css";

const OTHER_SCREENS = /\/club\/[\w-]+|\/move-here#[\w-]+/;

/** From a number or a pasted link to its table. An installed app has no other place for a link. */
export function Join() {
  const text = useSignal("");
  async function find() {
    const other = OTHER_SCREENS.exec(text.value);
    if (other) go(other[0]);
    else if (isDeviceSecret(text.value)) {
      typedSecret.value = text.value.trim();
      go("/devices/add");
    } else go(`/t/${await backend.findTable(text.value)}`);
  }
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
