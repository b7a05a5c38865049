import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { storageFails } from "../../../app/stored";
import type { Question } from "../../../backend/generated/types";
import { words as table } from "../../../board/words";
import { Choice } from "../../../ui/controls/Choice";
import { Copy } from "../../../ui/controls/Copy";
import { Dialog } from "../../../ui/controls/Dialog";
import { download } from "../../../ui/controls/files";
import { Page, Trouble } from "../../../ui/page/Page";
import { CodeRow } from "../../../ui/pieces/Tile";
import { keptSheet, Pad, sheetKey, shown } from "../pad";
import { SetUp } from "../SetUp";
import { words } from "../words";
import { Audit, Candidates, Verdict } from "./findings";
import { Notes } from "./Notes";
import { AnswerPicker, type Asking, QuestionPicker, WrongPicker } from "./pickers";
import { Ranking } from "./Ranking";
import "../companion.css";

type Open = Asking | { wrong: number | null } | "set-up" | null;

export function SheetScreen({ id }: { id: string }) {
  // Another tab may delete the sheet.
  const kept = keptSheet(id);
  const pad = useMemo(() => kept && new Pad(id, kept), [id, Boolean(kept)]);
  return pad ? <Sheet pad={pad} /> : <Trouble message={words.noSheet} />;
}

function Sheet({ pad }: { pad: Pad }) {
  const open = useSignal<Open>(null);
  const close = () => (open.value = null);
  const { sheet, revealed, told } = pad.value;
  // Ranking is most of the server's work, so it is asked for only while it is on show.
  const cards = pad.ranks.value && shown.value === "everything" ? pad.value.cards : undefined;
  const show = shown.value;
  // Not in an effect, which would wait for a frame before it even asked.
  useMemo(
    () => void pad.solve({ sheet, show, cards, told, revealed }),
    [sheet, show, cards, told, revealed],
  );
  useEffect(() => () => pad.close(), [pad]);
  // A picker knows its entry by position, which another tab's change can shift.
  useEffect(() => {
    const changed = ({ key }: StorageEvent) => key?.endsWith(sheetKey(pad.id)) && close();
    addEventListener("storage", changed);
    return () => removeEventListener("storage", changed);
  }, [pad]);
  const solved = pad.solved.value;
  const current = solved?.sheet === sheet;
  // While a new report is on its way the old one stays, so that the page doesn't jump.
  const checked = show !== "sheet" && (current || !pad.trouble.value) ? solved : null;
  const help = show === "everything" && checked?.report.possible ? checked.report.help : null;

  // On a phone the cards lie below the sheet, and a new warning would go unseen.
  const verdict = useRef<HTMLDivElement>(null);
  const warned = useRef(false);
  const clash = checked?.report.possible === false;
  useEffect(() => {
    if (open.value && clash) return;
    if (clash && !warned.current) verdict.current?.scrollIntoView({ block: "nearest" });
    warned.current = clash;
  }, [clash, open.value]);

  function ask(question: Question) {
    const queue = sheet.names.map((_, who) => {
      const at = sheet.entries.findIndex(
        (entry) => entry.question === question && entry.who === who,
      );
      return { who, at: at < 0 ? null : at };
    });
    open.value = { question, queue };
  }

  return (
    <Page title={words.title} back="/companion" class="companion">
      <div class="stack tight">
        <Notes
          pad={pad}
          help={help}
          suspects={current && checked ? checked.report.suspects.map(({ entry }) => entry) : []}
          onEdit={(question, who, at) => (open.value = { question, queue: [{ who, at }] })}
          onEditWrong={(at) => (open.value = { wrong: at })}
        />
        <div ref={verdict} class="verdict" aria-busy={!current}>
          {checked && <Verdict {...checked} />}
        </div>
        {pad.trouble.value && (
          <p class="notice" role="status">
            {pad.trouble.value}
          </p>
        )}
        {storageFails.value && <p class="alert">{words.notKept}</p>}
        <section class="own-tiles" aria-label={table.yourTiles}>
          <CodeRow code={sheet.hand} size="tiny" />
          <Choice
            class="quiet"
            label={words.show}
            value={show}
            options={(["sheet", "warnings", "everything"] as const).map((level) => [
              level,
              words[level],
            ])}
            onChange={(level) => (shown.value = level)}
          />
        </section>
        {help && checked && <Candidates report={checked.report} />}
        {help && <Ranking pad={pad} />}
      </div>
      <div class="stack">
        <QuestionPicker sheet={sheet} onPick={ask} />
        <div class="buttons">
          <button type="button" class="button" onClick={() => (open.value = { wrong: null })}>
            {words.addWrong}
          </button>
          <button type="button" class="button" onClick={() => (open.value = "set-up")}>
            {words.edit}
          </button>
        </div>
        <Audit pad={pad} solved={solved} />
        <Keeping pad={pad} text={current ? solved.report.text : null} />
      </div>
      {open.value === "set-up" ? (
        <Dialog title={words.edit} onClose={close}>
          <SetUp
            sheet={sheet}
            onDone={(changed) => {
              pad.change({ sheet: changed });
              close();
            }}
          />
        </Dialog>
      ) : open.value && "wrong" in open.value ? (
        <WrongPicker pad={pad} at={open.value.wrong} onClose={close} />
      ) : (
        open.value && <AnswerPicker pad={pad} asking={open.value} onClose={close} />
      )}
    </Page>
  );
}

function Keeping({ pad, text }: { pad: Pad; text: string | null }) {
  const sure = useSignal(false);
  return (
    <details class="paper">
      <summary>{words.asText}</summary>
      <div class="stack tight">
        {text && <Copy text={text} label={words.asText} action={words.copy} />}
        <button
          type="button"
          class="button"
          disabled={!text}
          onClick={() => download(`ramz-${pad.id}.txt`, text ?? "")}
        >
          {words.download}
        </button>
        <button
          type="button"
          class={`button ${sure.value ? "danger" : ""}`}
          onBlur={() => (sure.value = false)}
          onClick={() => {
            if (sure.value) pad.delete();
            sure.value = true;
          }}
        >
          {sure.value ? words.reallyDelete : words.delete}
        </button>
      </div>
    </details>
  );
}
