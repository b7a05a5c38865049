import { isolate, list } from "../../../app/bilingual";
import type { Question } from "../../../backend/generated/types";
import { questionName } from "../../../ui/pieces/questions";
import { type Drafts, stillWaiting } from "../drafts";
import { opponentName, type Pad } from "../pad";
import { words } from "../words";

interface Props {
  pad: Pad;
  onCard: (question: Question, waiting: number[]) => void;
  onWrong: (at: number | null) => void;
  onSetUp: () => void;
}

/** Says what was left half entered, and leads back to it. */
export function Unfinished({ pad, onCard, onWrong, onSetUp }: Props) {
  const { sheet } = pad.value;
  const { card, wrong, setUp } = pad.drafts.value;
  const waiting = stillWaiting(sheet, card);
  const replaced = sheet.entries.findIndex((it) => it.wrong && it.wrong === wrong?.replaces);

  const notice = (draft: keyof Drafts, text: string, drop: string, goOn: () => void) => (
    <div class="notice unfinished" role="status">
      <p>{text}</p>
      <button type="button" class="plain" onClick={goOn}>
        {words.goOn}
      </button>
      <button type="button" class="plain" onClick={() => pad.draft({ [draft]: undefined })}>
        {drop}
      </button>
    </div>
  );
  const names = list(waiting.map((who) => isolate(opponentName(sheet, who))));
  return (
    <>
      {card &&
        waiting.length > 0 &&
        notice("card", words.halfCard(questionName(card.question), names), words.skip, () =>
          onCard(card.question, waiting),
        )}
      {wrong?.tiles &&
        notice("wrong", words.halfWrong, words.discard, () =>
          onWrong(replaced < 0 ? null : replaced),
        )}
      {setUp && notice("setUp", words.halfSetUp, words.discard, onSetUp)}
    </>
  );
}
