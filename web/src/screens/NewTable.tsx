import { LEVELS, RULE_SETS } from "../api/catalog.gen";
import { openTable } from "../api/tables";
import type { NewTable as Wish } from "../api/types.gen";
import { Alert, useAction } from "../components/action";
import { Choice } from "../components/Choice";
import { NameField, nameToSend } from "../components/NameField";
import { Page } from "../components/Page";
import { n } from "../i18n/bilingual";
import { levelNames } from "../i18n/common";
import { words } from "../i18n/seating";
import { stored } from "../state/stored";

type Opponent = Wish["others"][number];

const opponents = stored<Opponent[]>("new.others", ["human"]);
const rules = stored<(typeof RULE_SETS)[number]>("new.rules", "first-wins");

export function NewTable() {
  const { run, busy, error } = useAction();
  const others = opponents.value;
  const friends = others.includes("human");
  const kinds: [Opponent, string][] = [
    ["human", words.friend],
    ...LEVELS.map((level): [Opponent, string] => [level, levelNames[level]]),
  ];
  const open = async () => openTable({ name: nameToSend(friends), others, rules: rules.value });
  return (
    <Page title={words.newTable}>
      <form
        class="paper stack"
        onSubmit={(event) => {
          event.preventDefault();
          void run(open);
        }}
      >
        <NameField />
        <Choice
          label={words.playerCount}
          value={others.length + 1}
          options={[2, 3, 4].map((count) => [count, n(count)])}
          hint={others.length === 1 ? words.aimTwo : words.aimMore}
          onChange={(count) =>
            (opponents.value = Array.from({ length: count - 1 }, (_, at) => others[at] ?? "human"))
          }
        />
        {others.map((kind, at) => (
          <Choice
            key={at}
            class="seat-choice"
            label={words.seat(at + 2)}
            value={kind}
            options={kinds}
            onChange={(chosen) =>
              (opponents.value = others.map((old, other) => (other === at ? chosen : old)))
            }
          />
        ))}
        {others.length === 1 && (
          <Choice
            label={words.rules}
            value={rules.value}
            options={RULE_SETS.map((set) => [set, words[set]])}
            hint={words[`${rules.value}-hint`]}
            onChange={(set) => (rules.value = set)}
          />
        )}
        <Alert message={error} />
        <button type="submit" class="button primary" aria-busy={busy}>
          {friends ? words.openTable : words.start}
        </button>
      </form>
    </Page>
  );
}
