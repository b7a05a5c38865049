import { useSignal } from "@preact/signals";
import { n, percent } from "../../../app/bilingual";
import type { CompanionReport, CompanionSheet } from "../../../backend/generated/types";
import { words as table } from "../../../board/sheet/words";
import { type Answer, answerText, questionName } from "../../../ui/pieces/questions";
import { CodeRow } from "../../../ui/pieces/Tile";
import { CodePicker } from "../CodePicker";
import { lengthFor, opponentName, type Pad } from "../pad";
import { words } from "../words";

interface Solved {
  sheet: CompanionSheet;
  report: CompanionReport;
}

function Entry({ sheet, at }: { sheet: CompanionSheet; at: number }) {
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

/** After the game: the revealed tiles against what was said of them. */
export function Audit({ pad, solved }: { pad: Pad; solved: Solved | null }) {
  const { sheet, revealed } = pad.value;
  // The pickers are many tiles to draw anew with each entry, so they wait until they are wanted.
  const opened = useSignal(false);
  return (
    <details class="paper audit" onToggle={() => (opened.value = true)}>
      <summary>{words.audit}</summary>
      <div class="stack">
        {(opened.value ? sheet.names : []).map((_, who) => (
          <CodePicker
            key={who}
            label={words.tilesOf(opponentName(sheet, who))}
            length={lengthFor(sheet.players)}
            start={revealed[who]}
            onChange={(code) => pad.reveal(who, code)}
          />
        ))}
        <div aria-live="polite" class="stack tight">
          {pad.trouble.value && revealed.some(Boolean) && <p class="alert">{pad.trouble.value}</p>}
          {solved && !pad.trouble.value && revealed.some(Boolean) && (
            <>
              {solved.report.misanswers.map(({ entry, truth }) => (
                <p key={entry} class="alert">
                  <Entry sheet={solved.sheet} at={entry} /> —{" "}
                  {solved.sheet.entries[entry]?.wrong ? (
                    table.right
                  ) : (
                    <>
                      {words.truth}: <bdi>{answerText(truth as Answer)}</bdi>
                    </>
                  )}
                </p>
              ))}
              {!solved.report.misanswers.length && <p class="right">{words.allTrue}</p>}
            </>
          )}
        </div>
      </div>
    </details>
  );
}
