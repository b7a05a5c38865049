import { n } from "../../app/bilingual";
import type { Options, Question } from "../../backend/generated/types";
import { cardKind } from "../../ui/pieces/Diagram";
import { cardName, cardText, numberAsked, questionsOn } from "../../ui/pieces/questions";
import type { Scene } from "../scene";
import { words } from "../words";
import { Panel } from "./Panel";

// Both panels open above what was tapped, so that no button which costs a turn is under the finger.

interface CardProps {
  scene: Scene;
  card: string;
  options: Options | null;
  onAsk: (question: Question) => void;
  onClose: () => void;
}

/** A card's whole question, with its ask button. */
export function CardPanel({ scene: { view, length }, card, options, onAsk, onClose }: CardProps) {
  const questions = questionsOn(card);
  let note = "";
  if (view.cards_left === 1) note = words.lastCard;
  else if (options && !options.ask) note = words.waitForTurn;
  else if (options?.responders.includes(view.seat ?? -1)) note = words.youAnswerToo;
  const head = (
    <p class="question">
      {cardText(card, length)} {note && <span class="hint">{note}</span>}
    </p>
  );
  return (
    <Panel label={cardName(card)} class={`confirm ${cardKind(card)}`} head={head} onClose={onClose}>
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

export function PassPanel({ onPass, onClose }: { onPass: () => void; onClose: () => void }) {
  const head = <p class="question">{words.passLoses}</p>;
  return (
    <Panel label={words.pass} class="confirm" head={head} onClose={onClose}>
      <div class="buttons">
        <button type="button" class="button danger" onClick={onPass}>
          {words.yesPass}
        </button>
      </div>
    </Panel>
  );
}
