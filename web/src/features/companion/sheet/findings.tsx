import { useSignal } from "@preact/signals";
import { n, percent } from "../../../app/bilingual";
import type { CompanionSheet } from "../../../backend/generated/types";
import { type Answer, answerText, questionName } from "../../../ui/pieces/questions";
import { CodeRow } from "../../../ui/pieces/Tile";
import { opponentName, type Solved } from "../pad";
import { words } from "../words";

export function Entry({ sheet, at }: { sheet: CompanionSheet; at: number }) {
  const { wrong, who, question, answer } = sheet.entries[at] ?? {};
  if (!question) return <b>{wrong && words.wrongCode}</b>;
  return (
    <b>
      <bdi>{opponentName(sheet, who ?? 0)}</bdi> ({questionName(question)}):{" "}
      <bdi>{answerText(answer as Answer)}</bdi>
    </b>
  );
}

/** Whether the answers fit together, and if not, which could be to blame. */
export function Verdict({ sheet, report: { possible, suspects } }: Solved) {
  if (possible === null || !sheet.entries.length) return null;
  if (possible) return <p class="hint centered right">{words.fits}</p>;
  return (
    <div class="alert" role="alert">
      <p>
        <b>{words.clash}</b> {suspects.length ? words.oneOf : words.several}
      </p>
      <ul class="suspects">
        {suspects.map(({ entry, could_be: answers }) => (
          <li key={entry}>
            <Entry sheet={sheet} at={entry} />
            <p>
              {answers.length ? `${words.couldBe}: ` : words.wasRight}
              {answers.map((answer) => (
                <bdi key={String(answer)} class="could-be">
                  {answerText(answer as Answer)}
                </bdi>
              ))}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** With one code left there is nothing more to ask. */
export function LastCode({ code }: { code: string }) {
  return (
    <section class="paper stack tight centered last-code" role="status">
      <h2>{words.declareNow}</h2>
      <ol class="candidates">
        <li>
          <CodeRow code={code} lettered />
        </li>
      </ol>
    </section>
  );
}

export function Candidates({ report: { candidates, help } }: Pick<Solved, "report">) {
  const codes = help?.codes ?? 0;
  const opened = useSignal(false);
  const few = codes <= 6;
  return (
    <details
      class="paper"
      open={few}
      onToggle={(event) => (opened.value = event.currentTarget.open)}
    >
      <summary>
        {words.codes}: <span class="codes-left">{n(codes)}</span>
      </summary>
      <ol class="candidates">
        {(few || opened.value ? candidates : []).map(({ code, chance }) => (
          <li key={code}>
            <CodeRow code={code} size="tiny" />
            {percent(chance)}
          </li>
        ))}
      </ol>
      {codes > candidates.length && <p class="hint">{words.andMore(codes - candidates.length)}</p>}
    </details>
  );
}
