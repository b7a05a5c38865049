import { n, percent } from "../../../app/bilingual";
import { CARDS } from "../../../backend/generated/catalog";
import { toggled } from "../../../ui/pieces/indexes";
import { cardName, cardOf, questionName, questionsOn } from "../../../ui/pieces/questions";
import { CodeRow } from "../../../ui/pieces/Tile";
import type { Pad } from "../pad";
import { words } from "../words";

/** A winning chance is an estimate, so it never reads as certain. */
const wins = (chance: number) => words.wins(percent(Math.min(Math.max(chance, 0.01), 0.99)));

export function Ranking({ pad }: { pad: Pad }) {
  const { ranking = [], ranked_by: by, declare } = pad.ranked.value?.report ?? {};
  const { sheet, cards, told = [] } = pad.value;
  const unasked = Object.keys(CARDS).filter(
    (card) =>
      !sheet.entries.some(({ question }) => question && questionsOn(card).includes(question)),
  );
  const most = Math.max(0, ...ranking.map(({ bits }) => bits)) || 1;
  const tell = (question: (typeof told)[number]) =>
    pad.change({
      told: toggled(told, question),
      cards: cards.filter((card) => card !== cardOf(question)),
    });
  return (
    <details
      class="paper"
      open={pad.ranks.value}
      onToggle={(event) => (pad.ranks.value = event.currentTarget.open)}
    >
      <summary>{words.best}</summary>
      {declare && (
        <p class="deed">
          {words.declareInstead} <CodeRow code={declare.code} size="tiny" />
          <small>{wins(declare.win_chance)}</small>
        </p>
      )}
      <ol class="ranking" aria-busy={pad.ranked.value?.sheet !== sheet}>
        {ranking
          .slice(0, cards.length ? undefined : 6)
          .map(({ question, bits, codes_after: after, win_chance: chance }) => (
            <li key={question}>
              {questionName(question)}
              <meter value={chance ?? bits / most} aria-label={questionName(question)} />
              <small>{chance === null ? words.leaves(n(Math.round(after))) : wins(chance)}</small>
            </li>
          ))}
      </ol>
      {by && <p class="hint">{by === "win-chance" ? words.byChance : words.byInformation}</p>}
      <fieldset class="choice on-table">
        <legend class="hint">{words.faceUp}</legend>
        {unasked
          .filter((card) => !told.some((question) => cardOf(question) === card))
          .map((card) => (
            <button
              key={card}
              type="button"
              class="chip"
              aria-pressed={cards.includes(card)}
              onClick={() => pad.change({ cards: toggled(cards, card) })}
            >
              {cardName(card)}
            </button>
          ))}
      </fieldset>
      {sheet.players === 2 && cards.length + told.length > 0 && (
        <fieldset class="choice on-table told">
          <legend class="hint">{words.told}</legend>
          {[...new Set([...unasked.flatMap(questionsOn), ...told])].map((question) => (
            <button
              key={question}
              type="button"
              class="chip"
              aria-pressed={told.includes(question)}
              onClick={() => tell(question)}
            >
              {questionName(question)}
            </button>
          ))}
        </fieldset>
      )}
    </details>
  );
}
