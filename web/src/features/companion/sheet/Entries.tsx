import type { CompanionSheet, Question } from "../../../backend/generated/types";
import { words as table } from "../../../board/words";
import { type Answer, answerText, isNone, questionName } from "../../../ui/pieces/questions";
import { CodeRow } from "../../../ui/pieces/Tile";
import { opponentName } from "../pad";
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

interface Props {
  sheet: CompanionSheet;
  suspects: number[];
  onEdit: (question: Question, who: number, at: number | null) => void;
  onEditWrong: (at: number) => void;
}

/** The answers so far. A tap on any cell changes it. */
export function Entries({ sheet, suspects, onEdit, onEditWrong }: Props) {
  if (!sheet.entries.length) return <p class="hint centered">{words.empty}</p>;
  const suspect = (at?: number) => (at !== undefined && suspects.includes(at) ? "suspect" : "");
  return (
    <section class="answers entries" aria-label={table.answers}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{table.question}</span>
            </th>
            {sheet.names.map((_, who) => (
              <th key={who} scope="col">
                <span class="name" dir="auto">
                  {opponentName(sheet, who)}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {linesOf(sheet).map(({ question, entries }) => (
            <tr key={entries.join()}>
              <th scope="row">{questionName(question)}</th>
              {entries.map((at, who) => {
                const answer = sheet.entries[at ?? -1]?.answer as Answer | undefined;
                return (
                  <td key={who} class={answer !== undefined && isNone(answer) ? "none" : "said"}>
                    <button
                      type="button"
                      class={suspect(at)}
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
          {sheet.entries.map(
            ({ wrong }, at) =>
              wrong && (
                <tr key={at}>
                  <td colSpan={sheet.players}>
                    <button
                      type="button"
                      class={`deed ${suspect(at)}`}
                      onClick={() => onEditWrong(at)}
                    >
                      {words.wrongCode}
                      <CodeRow code={wrong} size="tiny" />
                    </button>
                  </td>
                </tr>
              ),
          )}
        </tbody>
      </table>
    </section>
  );
}
