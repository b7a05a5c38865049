import { useSignal } from "@preact/signals";
import { date, isolate, list } from "../../app/bilingual";
import { href } from "../../app/place";
import { backend } from "../../backend";
import { Form } from "../../ui/controls/action";
import { OpenFile } from "../../ui/controls/files";
import { Page } from "../../ui/page/Page";
import { keptSheet, opponentName, sheetIds, startSheet } from "./pad";
import { SetUp } from "./SetUp";
import { words } from "./words";
import "./companion.css";

const read = async (content: Blob) => startSheet(await backend.parseCompanionSheet(content));

/** The companion's first page: the kept sheets, a new one, or one from text. */
export function Start() {
  const text = useSignal("");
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
      <details class="paper">
        <summary>{words.openText}</summary>
        <div class="stack">
          <Form action={words.readText} onSubmit={() => read(new Blob([text.value]))}>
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
          <OpenFile label={words.openFile} onOpen={read} />
        </div>
      </details>
    </Page>
  );
}

function Listed({ id }: { id: string }) {
  const kept = keptSheet(id);
  if (!kept) return null;
  const { sheet, started } = kept;
  return (
    <li>
      <a href={href(`/companion/${id}`)}>
        <span class="name">
          {list(sheet.names.map((_, who) => isolate(opponentName(sheet, who))))}
        </span>
        <small>{date(started)}</small>
        <b>{words.entries(sheet.entries.length)}</b>
      </a>
    </li>
  );
}
