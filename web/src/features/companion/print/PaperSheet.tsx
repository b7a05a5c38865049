import { n } from "../../../app/bilingual";
import { common } from "../../../app/words";
import { CARDS, POSITIONS, SPOKEN_OF, TILES } from "../../../backend/generated/catalog";
import type { Question } from "../../../backend/generated/types";
import { hasCenter } from "../../../board/variant";
import { STRIP_ORDER } from "../../../ui/pieces/indexes";
import { cardName } from "../../../ui/pieces/questions";
import { numberOf, TileFace } from "../../../ui/pieces/Tile";
import { lengthFor } from "../pad";
import { words as companion } from "../words";
import { words } from "./words";

const NUMBERS = [...new Set(TILES.map(numberOf))];

/** One page to fill in with a pencil: a row for each card, and the code to be found. */
export function PaperSheet({ players }: { players: number }) {
  const length = lengthFor(players);
  const positions = POSITIONS.slice(0, length);
  const opponents = Array.from({ length: players - 1 }, (_, who) => companion.opponent(who + 1));
  const spokenOf: Partial<Record<Question, string>> = SPOKEN_OF[String(length) as "4"];
  return (
    <article class="paper-sheet">
      <header>
        <h2>
          {common.ramz} <small>{words.heading(players)}</small>
        </h2>
        <span>{words.name}</span>
        <span>{words.date}</span>
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.card}</th>
            {[...opponents, words.me].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(CARDS).map((card) => (
            <tr key={card}>
              <th scope="row">
                {cardName(card)}{" "}
                {card.startsWith("sum") && <small dir="ltr">{spokenOf[card as Question]}</small>}
              </th>
              {[...opponents, words.me].map((name) => (
                <td key={name} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="deductions">
        <section>
          <h3>{hasCenter(players) ? words.center : words.rival}</h3>
          <Boxes positions={positions} choices />
        </section>
        <section>
          <h3>{words.tiles}</h3>
          <div class="all-tiles" dir="ltr">
            {STRIP_ORDER.map((index) => (
              <TileFace key={index} tile={TILES[index]} />
            ))}
          </div>
        </section>
        {[...(hasCenter(players) ? opponents : []), words.mine].map((name) => (
          <section key={name} class="held">
            <h3>{name}</h3>
            <Boxes positions={positions} />
          </section>
        ))}
        <section class="jottings">
          <h3>{words.notes}</h3>
        </section>
      </div>
    </article>
  );
}

/** A box for each position. With `choices`, its numbers and colors stand below it, to cross out. */
function Boxes({ positions, choices }: { positions: string[]; choices?: boolean }) {
  return (
    <div class="boxes" dir="ltr">
      {positions.map((position) => (
        <div key={position}>
          <b>{position}</b>
          {choices && (
            <div class="choices">
              {NUMBERS.map((number) => (
                <span key={number}>{n(number)}</span>
              ))}
              <i class="b" />
              <i class="w" />
            </div>
          )}
        </div>
      ))}
    </div>
  );
}
