import type { ComponentChildren } from "preact";
import { n } from "../../../app/bilingual";
import type { CompanionSheet } from "../../../backend/generated/types";
import { CodeRow } from "../../../ui/pieces/Tile";
import { opponentName } from "../pad";
import { words } from "./words";

export function Summary({ sheet }: { sheet: CompanionSheet }) {
  const wrong = sheet.entries.filter((entry) => entry.wrong).length;
  return (
    <dl class="understood">
      {sheet.title && (
        <Fact name={words.title}>
          <bdi>{sheet.title}</bdi>
        </Fact>
      )}
      <Fact name={words.players}>{n(sheet.players)}</Fact>
      <Fact name={words.hand}>
        <CodeRow code={sheet.hand} size="tiny" />
      </Fact>
      {sheet.names.map((_, who) => (
        <Fact key={who} name={opponentName(sheet, who)}>
          {words.answers(sheet.entries.filter((entry) => entry.who === who).length)}
        </Fact>
      ))}
      {sheet.told && <Fact name={words.told}>{n(sheet.told.length)}</Fact>}
      {wrong > 0 && <Fact name={words.wrong}>{n(wrong)}</Fact>}
    </dl>
  );
}

function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>
        <bdi>{name}</bdi>
      </dt>
      <dd>{children}</dd>
    </div>
  );
}
