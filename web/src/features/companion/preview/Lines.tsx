import { useLayoutEffect, useRef } from "preact/hooks";
import { n } from "../../../app/bilingual";
import { language } from "../../../app/settings";
import type {
  CompanionEntry,
  CompanionSheet,
  SheetLine,
  SheetPreview,
} from "../../../backend/generated/types";
import { Alert } from "../../../ui/controls/action";
import { type Answer, answerText, questionName } from "../../../ui/pieces/questions";
import { CodeRow } from "../../../ui/pieces/Tile";
import { opponentName } from "../pad";
import { words as companion } from "../words";
import type { Reader } from "./reader";
import { words } from "./words";

interface Props {
  reader: Reader;
  preview: SheetPreview;
  /** Why the refused line was refused. */
  fault: string | null;
}

/** Each line as it was typed, beside its reading. */
export function Lines({ reader, preview: { lines, sheet, refusal }, fault }: Props) {
  const { mending } = reader;
  return (
    <ol class="read-lines">
      {lines.map((line, at) => {
        if (!line.text.trim()) return null;
        return (
          <li key={at}>
            {refusal?.line === at + 1 && <Alert message={fault} />}
            {mending?.at === at ? (
              <Mend {...mending} onDone={reader.load.start} />
            ) : (
              <button type="button" onClick={() => reader.mend(at)}>
                <small>{n(at + 1)}</small>
                <span class="typed" dir="auto">
                  {line.text}
                </span>
                {sheet && <Reading line={line} sheet={sheet} />}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}

function Mend(props: NonNullable<Reader["mending"]> & { onDone: () => void }) {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    // Typing in the whole text can bring this field back, and must not be interrupted.
    if (!document.activeElement?.matches("textarea")) field.current?.focus();
  }, []);
  return (
    <div class="mend">
      <textarea
        ref={field}
        dir="auto"
        rows={2}
        spellcheck={false}
        autocapitalize="off"
        aria-label={words.line(props.at + 1)}
        value={props.text}
        onInput={(event) => props.change(event.currentTarget.value)}
      />
      <button type="button" class="button" onClick={props.onDone}>
        {words.again}
      </button>
    </div>
  );
}

function Reading({ line, sheet }: { line: SheetLine; sheet: CompanionSheet }) {
  const { entries, states, doubts } = line;
  return (
    <span class="reading">
      {states.map((state) => (
        <span key={state} class={state === "skipped" ? "notice" : ""}>
          {state === "told" ? words.ownAnswer : words[state]}{" "}
          {state === "players" && <b>{n(sheet.players)}</b>}
          {state === "hand" && <CodeRow code={sheet.hand} size="tiny" />}
        </span>
      ))}
      {entries.map((at) => (
        <Entry key={at} entry={sheet.entries[at] as CompanionEntry} sheet={sheet} />
      ))}
      {doubts.map((doubt) => (
        <span key={doubt.en} class="notice">
          {doubt[language.value]}
        </span>
      ))}
      {!states.length && !entries.length && <span class="hint">{words.noAnswer}</span>}
    </span>
  );
}

function Entry({ entry, sheet }: { entry: CompanionEntry; sheet: CompanionSheet }) {
  const { who, question, answer, wrong } = entry;
  if (!question)
    return (
      <span>
        {companion.wrongCode} <CodeRow code={wrong ?? ""} size="tiny" />
      </span>
    );
  return (
    <span>
      <span class="speaker">
        <bdi>{opponentName(sheet, who ?? 0)}</bdi>
      </span>{" "}
      {questionName(question)} <b dir="auto">{answerText(answer as Answer)}</b>
    </span>
  );
}
