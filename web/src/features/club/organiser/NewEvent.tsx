import { n } from "../../../app/bilingual";
import { go } from "../../../app/router";
import { stored } from "../../../app/stored";
import { common, helpHints, helpNames } from "../../../app/words";
import { RULE_SETS } from "../../../backend/generated/catalog";
import type { EventView } from "../../../backend/generated/types";
import { openEvent } from "../../../backend/people/events";
import { Form } from "../../../ui/controls/action";
import { Choice } from "../../../ui/controls/Choice";
import { words as lobby } from "../../lobby/words";
import { words } from "../words";
import { useKey } from "./useKey";

type Choices = Pick<EventView, "name" | "pairing" | "size" | "box" | "rules" | "help" | "clock"> & {
  rounds: number | null;
};

/** Kept, since a café's next evening is much like its last. */
const choices = stored<Choices>("club.new", {
  name: "",
  pairing: "swiss",
  size: 2,
  rounds: null,
  box: false,
  rules: "first-wins",
  help: "facts",
  clock: null,
});

const choose = (change: Partial<Choices>) => choices.update((old) => ({ ...old, ...change }));

export function NewEvent() {
  const { name, pairing, size, rounds, box, rules, help, clock } = choices.value;
  const key = useKey();
  async function open() {
    const wish = { ...choices.peek(), name: choices.peek().name.trim() };
    if (wish.pairing !== "swiss") wish.rounds = null;
    if (!wish.name) throw new Error(words.needEventName);
    go(`/club/${(await openEvent({ ...wish, key: key.of(wish) })).id}`);
  }
  return (
    <Form class="paper" action={words.open} onSubmit={open}>
      <h2>{words.newEvent}</h2>
      <label class="field">
        {words.eventName}
        <input
          dir={name ? "auto" : undefined}
          autocomplete="off"
          placeholder={words.nameExample}
          value={name}
          onInput={(event) => choose({ name: event.currentTarget.value })}
        />
      </label>
      <Choice
        label={words.pairing}
        value={pairing}
        options={(["swiss", "round-robin"] as const).map((kind) => [kind, words[kind]])}
        hint={pairing === "round-robin" && size > 2 ? words.mixedHint : words[`${pairing}-hint`]}
        onChange={(pairing) => choose({ pairing })}
      />
      <Choice
        label={words.size}
        value={size}
        options={([2, 3, 4] as const).map((count) => [count, n(count)])}
        hint={size === 2 ? words.duelsHint : words.groupsHint}
        onChange={(size) => choose({ size })}
      />
      <Choice
        label={words.playedOn}
        value={box}
        options={[
          [false, words.phones],
          [true, words.theBox],
        ]}
        hint={box ? words.boxHint : words.phonesHint}
        onChange={(box) => choose({ box })}
      />
      {(!box || pairing === "swiss") && (
        <details>
          <summary>{words.moreChoices}</summary>
          <div class="stack">
            {pairing === "swiss" && (
              <Choice<number | null>
                label={words.rounds}
                value={rounds}
                options={[null, 3, 4, 5, 6].map((count) => [
                  count,
                  count ? n(count) : words.automatic,
                ])}
                hint={words.roundsHint}
                onChange={(rounds) => choose({ rounds })}
              />
            )}
            {!box && size === 2 && (
              <Choice
                label={lobby.rules}
                value={rules}
                options={RULE_SETS.map((set) => [set, lobby[set]])}
                hint={lobby[`${rules}-hint`]}
                onChange={(rules) => choose({ rules })}
              />
            )}
            {!box && (
              <>
                <Choice
                  label={common.help}
                  value={help}
                  options={(["paper", "facts", "full"] as const).map((level) => [
                    level,
                    helpNames[level],
                  ])}
                  hint={helpHints[help]}
                  onChange={(help) => choose({ help })}
                />
                <Choice<Choices["clock"]>
                  label={lobby.clock}
                  value={clock}
                  options={[
                    [null, lobby.noClock],
                    [60, lobby[60]],
                    [180, lobby[180]],
                  ]}
                  hint={clock ? lobby.clockHint : undefined}
                  onChange={(clock) => choose({ clock })}
                />
              </>
            )}
          </div>
        </details>
      )}
    </Form>
  );
}
