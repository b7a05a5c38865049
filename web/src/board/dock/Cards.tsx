import { n } from "../../app/bilingual";
import { language } from "../../app/settings";
import type { Options, Question } from "../../backend/generated/types";
import { Arrows } from "../../ui/controls/Arrows";
import { cardKind, Diagram } from "../../ui/pieces/Diagram";
import { cardName, cardText, numberAsked, questionsOn } from "../../ui/pieces/questions";
import type { Scene } from "../scene";
import { words } from "../words";
import { Panel } from "./Panel";

interface CardsProps {
  cards: readonly string[];
  length: number;
  /** A card to point out. */
  marked?: string;
  onTap: (card: string) => void;
}

/** The face-up cards. A tap only opens one, so that a slip costs no turn. */
export function Cards({ cards, length, marked, onTap }: CardsProps) {
  return (
    <Arrows label={words.cards} class="cards" columns={3}>
      {cards.map((card) => (
        <button
          key={card}
          type="button"
          class={`card ${cardKind(card)} ${card === marked ? "marked" : ""}`}
          data-card={card}
          onClick={() => onTap(card)}
        >
          <Diagram card={card} length={length} />
          <span dir={language.value === "fa" ? "rtl" : "ltr"}>{cardName(card)}</span>
        </button>
      ))}
    </Arrows>
  );
}

interface PanelProps {
  scene: Scene;
  card: string;
  options: Options | null;
  onAsk: (question: Question) => void;
  onClose: () => void;
}

/** A card in full, with its ask button. */
export function CardPanel({ scene: { view, length }, card, options, onAsk, onClose }: PanelProps) {
  const questions = questionsOn(card);
  let note = "";
  if (view.cards_left === 1) note = words.lastCard;
  else if (options && !options.ask) note = words.waitForTurn;
  else if (options?.responders.includes(view.seat ?? -1)) note = words.youAnswerToo;
  return (
    <Panel
      label={cardName(card)}
      head={
        <span class={cardKind(card)}>
          <Diagram card={card} length={length} />
        </span>
      }
      onClose={onClose}
    >
      <p class="question">{cardText(card, length)}</p>
      {note && <p class="hint">{note}</p>}
      {options && (
        <div class="buttons" dir="ltr">
          {questions.map((question) => (
            <button
              key={question}
              type="button"
              class="button primary"
              dir="auto"
              data-ask={question}
              disabled={!options.ask}
              onClick={() => onAsk(question)}
            >
              {questions.length > 1 ? words.askFor(n(numberAsked(question) ?? "")) : words.ask}
            </button>
          ))}
        </div>
      )}
    </Panel>
  );
}
