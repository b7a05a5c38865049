import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { isolate } from "../../../app/bilingual";
import { storageFails } from "../../../app/stored";
import type { Question } from "../../../backend/generated/types";
import { words as table } from "../../../board/words";
import { Choice } from "../../../ui/controls/Choice";
import { Copy } from "../../../ui/controls/Copy";
import { Dialog } from "../../../ui/controls/Dialog";
import { SaveFile } from "../../../ui/controls/files";
import { Page, Trouble } from "../../../ui/page/Page";
import { CodeRow } from "../../../ui/pieces/Tile";
import { stillWaiting } from "../drafts";
import { keptSheet, Pad, sheetKey, shown } from "../pad";
import { SetUp } from "../SetUp";
import { words } from "../words";
import { Audit } from "./Audit";
import { Candidates, LastCode, Verdict } from "./findings";
import { Notes } from "./Notes";
import { AnswerPicker, type Asking, QuestionPicker, WrongPicker } from "./pickers";
import { Ranking } from "./Ranking";
import { checkable } from "./revealed";
import { Unfinished } from "./Unfinished";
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
  const { sheet, title, revealed, told } = pad.value;
  // Ranking is most of the server's work, so it is asked for only while it is on show.
  const cards = pad.ranks.value && shown.value === "everything" ? pad.value.cards : undefined;
  const show = shown.value;
  // Not in an effect, which would wait for a frame before it even asked.
  useMemo(
    () =>
      void pad.solve({
        sheet,
        title,
        show,
        cards,
        told,
        revealed: checkable(sheet.hand, revealed),
      }),
    [sheet, title, show, cards, told, revealed],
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
  const lastCode = help?.codes === 1 ? checked?.report.candidates[0]?.code : undefined;

  // On a phone the cards lie below the sheet, and news would go unseen.
  const verdict = useRef<HTMLDivElement>(null);
  const seen = useRef("");
  const { card, wrong, setUp } = pad.drafts.value;
  const clash = checked?.report.possible === false;
  const unfinished = stillWaiting(sheet, card).length > 0 || Boolean(wrong?.tiles || setUp);
  const news = [clash && "clash", lastCode, unfinished && "unfinished"].filter(Boolean).join();
  useEffect(() => {
    if (open.value) return;
    if (news && news !== seen.current) verdict.current?.scrollIntoView({ block: "nearest" });
    seen.current = news;
  }, [news, open.value]);

  function ask(question: Question, opponents = [...sheet.names.keys()]) {
    const queue = opponents.map((who) => {
      const at = sheet.entries.findIndex(
        (entry) => entry.question === question && entry.who === who,
      );
      return { who, at: at < 0 ? null : at };
    });
    open.value = { question, queue };
  }

  return (
    <Page title={title ? isolate(title) : words.title} back="/companion" class="companion">
      <div class="stack tight">
        <Notes
          pad={pad}
          help={help}
          suspects={current && checked ? checked.report.suspects.map(({ entry }) => entry) : []}
          onEdit={(question, who, at) => (open.value = { question, queue: [{ who, at }] })}
          onEditWrong={(at) => (open.value = { wrong: at })}
        />
        <div ref={verdict} class="verdict stack tight" aria-busy={!current}>
          {lastCode ? <LastCode code={lastCode} /> : checked && <Verdict {...checked} />}
          {!open.value && (
            <Unfinished
              pad={pad}
              onCard={ask}
              onWrong={(at) => (open.value = { wrong: at })}
              onSetUp={() => (open.value = "set-up")}
            />
          )}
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
        {help && !lastCode && checked && <Candidates report={checked.report} />}
        {help && !lastCode && <Ranking pad={pad} />}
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
        <Audit pad={pad} />
        <Keeping
          pad={pad}
          text={
            current && solved.title === title && solved.told === told ? solved.report.text : null
          }
        />
      </div>
      {open.value === "set-up" ? (
        <Dialog title={words.edit} onClose={close}>
          <SetUp
            pad={pad}
            onDone={({ title, ...changed }) => {
              pad.change({ sheet: changed, title: title || undefined });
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
        {!text && pad.trouble.value === words.offline && <p class="hint">{words.textLater}</p>}
        {text && <Copy text={text} label={words.asText} action={words.copy} />}
        <SaveFile
          key={text}
          label={words.download}
          name={`ramz-${pad.id}.txt`}
          text={() => text ?? ""}
          withText={false}
          disabled={!text}
        />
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
