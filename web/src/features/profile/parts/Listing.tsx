import { useSignal } from "@preact/signals";
import { isolate } from "../../../app/bilingual";
import { playerName } from "../../../app/settings";
import type { Me } from "../../../backend/generated/types";
import { setListing } from "../../../backend/people/profile";
import { Form } from "../../../ui/controls/action";
import { words } from "../words";

/** The public name, and the consent to stand on the leaderboard. */
export function Listing({ me, onChange }: { me: Me; onChange: (me: Me) => void }) {
  const name = useSignal(me.name ?? playerName.peek());
  const listed = useSignal(me.listed);
  const save = async () => onChange(await setListing(listed.value, name.value.trim() || undefined));
  return (
    <section class="paper stack tight" aria-labelledby="listing-title">
      <h2 id="listing-title">{words.listing}</h2>
      <p class="hint" role="status">
        {standingOf(me)}
      </p>
      <Form action={words.save} onSubmit={save} class="tight">
        <label class="field">
          {words.publicName}
          <input
            dir="auto"
            autocomplete="nickname"
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        <label class="switch">
          {words.consent}
          <input
            type="checkbox"
            checked={listed.value}
            onChange={(event) => (listed.value = event.currentTarget.checked)}
          />
        </label>
      </Form>
    </section>
  );
}

/** What the server has stored, whatever the form holds. */
function standingOf({ listed, name, name_hidden: hidden, rated_games: games, ...me }: Me): string {
  if (!me.public) return words.turnedOff;
  if (!listed) return name ? words.unlistedAs(isolate(name)) : words.unlisted;
  if (hidden) return words.nameHidden;
  return (games ? words.listedAs : words.listedLater)(isolate(name ?? ""));
}
