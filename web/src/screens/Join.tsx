import { useSignal } from "@preact/signals";
import { api } from "../api/http";
import type { Found } from "../api/types.gen";
import { Form } from "../components/action";
import { Page } from "../components/Page";
import { words } from "../i18n/seating";
import { go } from "../state/router";

/** From a number that was read aloud, or a pasted link, to its table. */
export function Join() {
  const text = useSignal("");
  const find = async () =>
    go(`/t/${(await api<Found>("POST", "find", { text: text.value })).table}`);
  return (
    <Page title={words.joinTable}>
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
