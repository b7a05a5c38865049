import { language } from "../../app/settings";
import { Arrows } from "../../ui/controls/Arrows";
import { cardKind, Diagram } from "../../ui/pieces/Diagram";
import { cardName, cardText } from "../../ui/pieces/questions";
import { words } from "../words";
import { useDealing } from "./dealing";

interface Props {
  cards: readonly string[];
  length: number;
  /** A card to point out. */
  marked?: string;
  /** The card whose panel is open. */
  opened?: string;
  /** The cards change by being played, and not by paging through a game. */
  live?: boolean;
  /** Without it, the cards are only to be read. */
  onTap?: (card: string) => void;
}

/** The face-up cards. A tap only opens one, so that a slip costs no turn. */
export function Cards({ cards, length, marked, opened, live = false, onTap }: Props) {
  const { root, spread } = useDealing(cards, live);
  const places = spread.map((card, at) => {
    const face = card && <Face key={card} card={card} length={length} marked={card === marked} />;
    return (
      <div key={at} class="card-place">
        {card && onTap ? (
          <button
            type="button"
            data-card={card}
            aria-expanded={live ? card === opened : undefined}
            onClick={() => onTap(card)}
          >
            {face}
          </button>
        ) : (
          face
        )}
      </div>
    );
  });
  return (
    <div ref={root} class="spread">
      {onTap ? (
        <Arrows label={words.cards} class="cards" columns={3}>
          {places}
        </Arrows>
      ) : (
        <section class="cards" aria-label={words.cards} dir="ltr">
          {places}
        </section>
      )}
    </div>
  );
}

/** The style sheet shows the whole question where the card is large enough. */
function Face({ card, length, marked }: { card: string; length: number; marked: boolean }) {
  const dir = language.value === "fa" ? "rtl" : "ltr";
  return (
    <span class={`card ${cardKind(card)} ${marked ? "marked" : ""}`}>
      <Diagram card={card} length={length} />
      <span class="card-name" dir={dir}>
        {cardName(card)}
      </span>
      <span class="card-text" dir={dir}>
        {cardText(card, length)}
      </span>
    </span>
  );
}
