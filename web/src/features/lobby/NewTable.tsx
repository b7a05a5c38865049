import { useLayoutEffect, useState } from "preact/hooks";
import { n } from "../../app/bilingual";
import { helpLevel } from "../../app/settings";
import { stored } from "../../app/stored";
import { common, helpHints, levelNames } from "../../app/words";
import { LEVELS, PLAYER_COUNTS, RULE_SETS } from "../../backend/generated/catalog";
import type { Snapshot, NewTable as Wish } from "../../backend/generated/types";
import { hasCenter } from "../../board/variant";
import { Form } from "../../ui/controls/action";
import { Choice } from "../../ui/controls/Choice";
import { Page } from "../../ui/page/Page";
import { isPublic, PublicChoice } from "../find/PublicChoice";
import { ServerAway } from "../offline/server";
import { NameField, nameToSend } from "./NameField";
import { openTable } from "./openTable";
import { HelpChoice } from "./parts/HelpChoice";
import { words } from "./words";

type Opponent = Wish["others"][number];

/** Each form remembers its own choices, so that a bot or a clock never strays into the other. */
const choicesOf = (form: string) => ({
  opponents: stored<Opponent[]>(`${form}.others`, ["human"]),
  rules: stored<Snapshot["rules"]>(`${form}.rules`, "first-wins"),
  clock: stored<Snapshot["clock"]>(`${form}.clock`, null),
});
const [ownPhones, onePhone] = [choicesOf("new"), choicesOf("one-phone")];
const guests = stored("new.guests", ["", "", ""]);

const replaced = <T,>(items: T[], at: number, item: T) =>
  items.map((old, other) => (other === at ? item : old));

/** The form for a table whose people each have a phone, or with `shared`, pass one round. */
export function NewTable({ shared }: { shared?: boolean }) {
  const { opponents, rules, clock } = shared ? onePhone : ownPhones;
  const others = opponents.value;
  const [unusual] = useState(clock.peek() !== null || rules.peek() !== "first-wins");
  useLayoutEffect(() => {
    // A table for anyone needs an open seat, whatever was chosen last time.
    if (isPublic.peek() && !others.includes("human"))
      opponents.value = replaced(others, 0, "human");
  }, []);
  const invites = others.includes("human") && !shared;
  const kinds: [Opponent, string][] = [
    ["human", words.friend],
    ...LEVELS.map((level): [Opponent, string] => [level, levelNames[level]]),
  ];
  const guestName = (at: number) => guests.value[at]?.trim() || words.playerNumber(at + 2);
  const open = async () =>
    openTable({
      name: nameToSend(invites, shared ? words.playerNumber(1) : undefined),
      others,
      rules: rules.value,
      help: helpLevel.value,
      clock: clock.value,
      sharing: shared
        ? others.flatMap((kind, at) => (kind === "human" ? guestName(at) : []))
        : null,
      ...(invites && isPublic.value && { public: true }),
    });
  return (
    <Page title={shared ? common.onePhone : words.newTable}>
      {!shared && <ServerAway />}
      <Form class="paper" action={invites ? words.openTable : words.start} onSubmit={open}>
        <NameField />
        <Choice<number>
          label={common.playerCount}
          value={others.length + 1}
          options={PLAYER_COUNTS.map((count) => [count, n(count)])}
          hint={hasCenter(others.length + 1) ? words.aimMore : words.aimTwo}
          onChange={(count) =>
            (opponents.value = Array.from({ length: count - 1 }, (_, at) => others[at] ?? "human"))
          }
        />
        {others.map((kind, at) => (
          <div key={at}>
            <Choice
              class="seat-choice"
              label={words.seat(at + 2)}
              value={kind}
              options={kinds}
              onChange={(chosen) => (opponents.value = replaced(others, at, chosen))}
            />
            {shared && kind === "human" && (
              <input
                dir="auto"
                aria-label={words.nameOf(at + 2)}
                placeholder={words.nameOf(at + 2)}
                value={guests.value[at]}
                onInput={(event) =>
                  (guests.value = replaced(guests.value, at, event.currentTarget.value))
                }
              />
            )}
          </div>
        ))}
        {invites && <PublicChoice />}
        <HelpChoice hint={helpHints[helpLevel.value]} />
        <details open={unusual}>
          <summary>{words.more}</summary>
          <div class="stack">
            <Choice<Snapshot["clock"]>
              label={words.clock}
              value={clock.value}
              options={[
                [null, words.noClock],
                [60, words[60]],
                [180, words[180]],
                [86400, words[86400]],
              ]}
              hint={clock.value ? words.clockHint : undefined}
              onChange={(seconds) => (clock.value = seconds)}
            />
            {!hasCenter(others.length + 1) && (
              <Choice
                label={words.rules}
                value={rules.value}
                options={RULE_SETS.map((set) => [set, words[set]])}
                hint={words[`${rules.value}-hint`]}
                onChange={(set) => (rules.value = set)}
              />
            )}
          </div>
        </details>
      </Form>
    </Page>
  );
}
