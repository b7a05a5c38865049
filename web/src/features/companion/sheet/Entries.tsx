import type { CompanionSheet, Question } from "../../../backend/generated/types";
import { nameOf, type Scene } from "../../../board/scene";
import { ClueBars } from "../../../board/sheet/paper/Clues";
import { useReveal } from "../../../board/sheet/paper/useReveal";
import { words as table } from "../../../board/sheet/words";
import { hasCenter } from "../../../board/variant";
import { Icon } from "../../../ui/Icon";
import {
  type Answer,
  answerSpoken,
  answerText,
  isNone,
  questionName,
} from "../../../ui/pieces/questions";
import { CodeRow } from "../../../ui/pieces/Tile";
import { words } from "../words";

/** One asked card: for each opponent, the number of their entry if they have one. */
interface Line {
  question: Question;
  entries: (number | undefined)[];
}

function linesOf({ entries, names }: CompanionSheet): Line[] {
  const lines: Line[] = [];
  for (const [at, { question, who }] of entries.entries()) {
    if (!question || typeof who !== "number") continue;
    // A pasted sheet may answer one card twice, and both must show.
    let line = lines.find((old) => old.question === question && old.entries[who] === undefined);
    if (!line) {
      line = { question, entries: names.map(() => undefined) };
      lines.push(line);
    }
    line.entries[who] = at;
  }
  return lines;
}

export interface EntriesProps {
  scene: Scene;
  sheet: CompanionSheet;
  suspects: number[];
  onEdit: (question: Question, who: number, at: number | null) => void;
  onEditWrong: (at: number) => void;
}

const suspect = (suspects: number[], at = -1) => (suspects.includes(at) ? "suspect" : "");

/** The answers so far. A tap on one changes it. */
export function Entries(props: EntriesProps) {
  const { sheet, suspects, onEditWrong } = props;
  const box = useReveal<HTMLElement>(".move", sheet.entries.length);
  const List = hasCenter(sheet.players) ? Columns : Clues;
  return (
    <section ref={box} class="answers entries" aria-label={table.answers}>
      {sheet.entries.length ? <List {...props} /> : <p class="hint">{words.empty}</p>}
      {sheet.entries.map(
        ({ wrong }, at) =>
          wrong && (
            <button
              key={at}
              type="button"
              class={`move deed ${suspect(suspects, at)}`}
              onClick={() => onEditWrong(at)}
            >
              {words.wrongCode}
              <CodeRow code={wrong} size="tiny" />
            </button>
          ),
      )}
    </section>
  );
}

/** One rival's answers, each under the tiles that it speaks of. */
function Clues({ scene, sheet, suspects, onEdit }: EntriesProps) {
  return (
    <>
      {sheet.entries.map(
        ({ question, answer }, at) =>
          question && (
            <button
              key={at}
              type="button"
              dir="ltr"
              class={`move clue ${suspect(suspects, at)}`}
              onClick={() => onEdit(question, 0, at)}
            >
              <span class="unseen">{`${questionName(question)} — ${answerSpoken(answer as Answer)}`}</span>
              <span aria-hidden="true">
                <ClueBars question={question} answer={answer as Answer} length={scene.length} />
              </span>
              <Icon name="pencil" />
            </button>
          ),
      )}
    </>
  );
}

function Columns({ scene, sheet, suspects, onEdit }: EntriesProps) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{table.question}</span>
          </th>
          {scene.sitters.slice(1).map(({ short, color }, who) => (
            <th key={who} scope="col" aria-label={nameOf(scene, who + 1)}>
              <span class="name" dir="auto" style={{ "--seat": color }}>
                {short}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {linesOf(sheet).map(({ question, entries }) => (
          <tr key={entries.join()} class="move">
            <th scope="row">{questionName(question)}</th>
            {entries.map((at, who) => {
              const answer = sheet.entries[at ?? -1]?.answer as Answer | undefined;
              return (
                <td key={who} class={answer !== undefined && isNone(answer) ? "none" : "said"}>
                  <button
                    type="button"
                    class={suspect(suspects, at)}
                    onClick={() => onEdit(question, who, at ?? null)}
                  >
                    {answer === undefined ? (
                      <span class="blank" role="img" aria-label={words.add} />
                    ) : (
                      answerText(answer)
                    )}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
