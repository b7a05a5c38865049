import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isolate, n } from "../../../app/bilingual";
import { POSSIBLE_ANSWERS } from "../../../backend/generated/answers";
import { ANSWER_KINDS } from "../../../backend/generated/catalog";
import type { CompanionSheet, Question } from "../../../backend/generated/types";
import { Avatar } from "../../../board/drama/Avatar";
import { Arrows } from "../../../ui/controls/Arrows";
import { Dialog } from "../../../ui/controls/Dialog";
import { cardKind, Diagram } from "../../../ui/pieces/Diagram";
import {
  type Answer,
  answerText,
  numberAsked,
  questionName,
  questionText,
} from "../../../ui/pieces/questions";
import { slips } from "../../../ui/slips";
import { CodePicker, isWhole } from "../CodePicker";
import { lengthFor, opponentName, type Pad } from "../pad";
import { sceneOf } from "../scene";
import { words } from "../words";

const QUESTIONS = Object.keys(ANSWER_KINDS) as Question[];

/** Every question, one tap away. Those on the sheet already are dimmed. */
export function QuestionPicker({
  sheet,
  onPick,
}: {
  sheet: CompanionSheet;
  onPick: (question: Question) => void;
}) {
  const used = (question: Question) =>
    sheet.entries.some((entry) => entry.question === question) ? "used" : "";
  return (
    <section class="stack tight" aria-label={words.whichCard}>
      <h2 class="hint">{words.whichCard}</h2>
      <div class="card positions wheres">
        {words.where}
        <Arrows label={words.where} class="numbers">
          {QUESTIONS.filter(numberAsked).map((question) => (
            <button
              key={question}
              type="button"
              class={used(question)}
              data-question={question}
              onClick={() => onPick(question)}
            >
              {n(numberAsked(question) ?? "")}
            </button>
          ))}
        </Arrows>
      </div>
      <div class="cards all">
        {QUESTIONS.filter((question) => !numberAsked(question)).map((question) => (
          <button
            key={question}
            type="button"
            class={`card ${cardKind(question)} ${used(question)}`}
            data-question={question}
            onClick={() => onPick(question)}
          >
            <Diagram card={question} length={lengthFor(sheet.players)} />
            {questionName(question)}
          </button>
        ))}
      </div>
    </section>
  );
}

/** Whose answers are still to be entered for a question, and which entry each would replace. */
export interface Asking {
  question: Question;
  queue: { who: number; at: number | null }[];
}

/** Takes each opponent's answer in turn, offering only those that some code could give. */
export function AnswerPicker({
  pad,
  asking,
  onClose,
}: {
  pad: Pad;
  asking: Asking;
  onClose: () => void;
}) {
  const step = useSignal(0);
  const { sheet, own } = pad.value;
  const { question, queue } = asking;
  const length = lengthFor(sheet.players);
  const { who = 0, at = null } = queue[step.value] ?? {};
  const before = JSON.stringify(sheet.entries[at ?? -1]?.answer);
  const answers = POSSIBLE_ANSWERS[String(length) as "5"][question] as unknown as Answer[];
  const ownAnswer = own?.hand === sheet.hand ? (own.answers[question] as Answer) : undefined;
  const prompt = words.answerOf(isolate(opponentName(sheet, who)));
  const numeric = typeof answers[0] === "number";
  const { sitters } = sceneOf(sheet, null);

  // The focus leaves the answers, so that a second press of a key enters nothing.
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [step.value]);
  const slipsBefore = useRef(slips.peek());
  const slipped = slips.value > slipsBefore.current;

  function enter(answer: Answer | null) {
    slipsBefore.current = slips.peek();
    if (answer !== null) pad.write(at, { who, question, answer });
    else if (at !== null && queue.length === 1) pad.write(at, null);
    const waiting = queue.slice(step.value + 1).map((next) => next.who);
    if (queue.length > 1) pad.draft({ card: waiting.length ? { question, waiting } : undefined });
    if (step.value + 1 < queue.length) step.value++;
    else onClose();
  }

  return (
    <Dialog title={questionText(question, length)} onClose={onClose}>
      {ownAnswer !== undefined && (
        <p class="notice own-answer">
          {words.yourAnswer} <b>{answerText(ownAnswer)}</b>
        </p>
      )}
      {sheet.names.length > 1 && (
        <ol class="heard">
          {sheet.names.map((_, other) => {
            const entry = sheet.entries.find((it) => it.question === question && it.who === other);
            return (
              <li key={other} aria-current={other === who}>
                <span class="name" dir="auto">
                  {sitters[other + 1]?.name}
                </span>
                <b>{entry ? answerText(entry.answer as Answer) : "…"}</b>
              </li>
            );
          })}
        </ol>
      )}
      <div>
        <h3 ref={heading} tabIndex={-1} aria-live="polite" class="answerer">
          <Avatar sitter={sitters[who + 1]} size={30} />
          {prompt}
        </h3>
        <p class="slipped" role="status">
          {slipped && words.slipped}
        </p>
      </div>
      <div class="stack" data-meaning={step.value}>
        <Arrows
          label={prompt}
          class={`answer-picker ${numeric ? "numeric" : ""}`}
          columns={numeric ? 7 : 4}
        >
          {answers.map((answer) => (
            <button
              key={String(answer)}
              type="button"
              aria-pressed={JSON.stringify(answer) === before}
              onClick={() => enter(answer)}
            >
              {answerText(answer)}
            </button>
          ))}
        </Arrows>
        <button type="button" class="button" onClick={() => enter(null)}>
          {at === null ? words.skip : queue.length === 1 ? words.remove : words.unchanged}
        </button>
      </div>
    </Dialog>
  );
}

export function WrongPicker({
  pad,
  at,
  onClose,
}: {
  pad: Pad;
  at: number | null;
  onClose: () => void;
}) {
  const { sheet } = pad.value;
  const length = lengthFor(sheet.players);
  const replaces = sheet.entries[at ?? -1]?.wrong;
  const draft = pad.drafts.value.wrong;
  const tiles = draft && draft.replaces === replaces ? draft.tiles : (replaces ?? "");
  function enter(wrong: string | null) {
    pad.write(at, wrong ? { wrong } : null);
    pad.draft({ wrong: undefined });
    onClose();
  }
  return (
    <Dialog title={words.addWrong} onClose={onClose}>
      <CodePicker
        label={words.wrongCode}
        length={length}
        tiles={tiles}
        onChange={(picked) =>
          pad.draft({ wrong: picked === replaces ? undefined : { tiles: picked, replaces } })
        }
      />
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          disabled={!isWhole(tiles, length)}
          onClick={() => enter(tiles)}
        >
          {words.save}
        </button>
        {at !== null && (
          <button type="button" class="button" onClick={() => enter(null)}>
            {words.removeWrong}
          </button>
        )}
      </div>
    </Dialog>
  );
}
