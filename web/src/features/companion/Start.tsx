import { useMemo } from "preact/hooks";
import { date, isolate, list } from "../../app/bilingual";
import { href } from "../../app/place";
import { go } from "../../app/router";
import { backend } from "../../backend";
import { Form } from "../../ui/controls/action";
import { OpenFile } from "../../ui/controls/files";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/page/Page";
import { keptSheet, opponentName, sheetIds, startSheet } from "./pad";
import { drafts } from "./preview/drafts";
import { textOf } from "./preview/reader";
import { words as preview } from "./preview/words";
import { words as print } from "./print/words";
import { SetUp } from "./SetUp";
import { words } from "./words";
import "./companion.css";

async function readPaste() {
  if (!drafts.pasted.peek().trim()) throw new Error(preview.nothing);
  go("/companion/paste");
}

/** The parser decodes the file, and from then on it is a text that can be mended. */
async function readFile(file: File) {
  const text = textOf(await backend.previewCompanionSheet(file));
  if (!text.trim()) throw new Error(preview.nothing);
  drafts.opened.value = text;
  go("/companion/file");
}

/** The companion's first page: the kept sheets, a new one, or one from text. */
export function Start() {
  const text = drafts.pasted;
  const unfinished = useMemo(() => Boolean(text.peek() || drafts.opened.peek()), []);
  return (
    <Page title={words.title}>
      {sheetIds.value.length > 0 && (
        <section class="games recent" aria-label={words.sheets}>
          <h2>{words.sheets}</h2>
          <ul>
            {sheetIds.value.map((id) => (
              <Listed key={id} id={id} />
            ))}
          </ul>
        </section>
      )}
      <section class="paper stack">
        <h2>{words.newSheet}</h2>
        {!sheetIds.value.length && <p class="hint">{words.about}</p>}
        <SetUp onDone={startSheet} />
      </section>
      <details class="paper" open={unfinished}>
        <summary>{words.openText}</summary>
        <div class="stack">
          <Form action={words.readText} onSubmit={readPaste}>
            <textarea
              dir="auto"
              rows={7}
              spellcheck={false}
              aria-label={words.asText}
              placeholder={"players 3\nme 1w 2w 3b 4w 9b\nSara sum-middle 15\nAli where-7 C D"}
              value={text.value}
              onInput={(event) => (text.value = event.currentTarget.value)}
            />
          </Form>
          <OpenFile label={words.openFile} onOpen={readFile} />
          {drafts.opened.value && (
            <a class="button" href={href("/companion/file")}>
              {preview.resumeFile}
            </a>
          )}
        </div>
      </details>
      <a class="door" href={href("/companion/print")}>
        <Icon name="pencil" />
        {print.title}
      </a>
    </Page>
  );
}

function Listed({ id }: { id: string }) {
  const kept = keptSheet(id);
  if (!kept) return null;
  const { sheet, started, title } = kept;
  return (
    <li>
      <a href={href(`/companion/${id}`)}>
        <span class="name">
          {title && `${isolate(title)} · `}
          {list(sheet.names.map((_, who) => isolate(opponentName(sheet, who))))}
        </span>
        <small>{date(started)}</small>
        <b>{words.entries(sheet.entries.length)}</b>
      </a>
    </li>
  );
}
