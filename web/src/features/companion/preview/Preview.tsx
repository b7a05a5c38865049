import { useMemo } from "preact/hooks";
import { href } from "../../../app/place";
import { language } from "../../../app/settings";
import { storageFails } from "../../../app/stored";
import { common } from "../../../app/words";
import { Alert } from "../../../ui/controls/action";
import { delayText } from "../../../ui/loading/load";
import { useStarted } from "../../../ui/loading/useLoad";
import { Page } from "../../../ui/page/Page";
import { sheetIds, startSheet } from "../pad";
import { words as companion } from "../words";
import { drafts, type Source } from "./drafts";
import { Lines } from "./Lines";
import { Reader } from "./reader";
import { Summary } from "./Summary";
import { words } from "./words";
import "../companion.css";
import "./preview.css";

/** What a text was understood to say, before it becomes a sheet. */
export function Preview({ source }: { source: Source }) {
  const draft = drafts[source];
  // Asked once, so that emptying the text while editing it doesn't take the editor away.
  const reader = useMemo(() => (draft.peek().trim() ? new Reader(draft) : null), [draft]);
  return (
    <Page title={words.heading} back="/companion" class="preview">
      {reader ? (
        <Check reader={reader} />
      ) : (
        <div class="paper stack centered">
          <p>{words.nothing}</p>
          <a class="button" href={href("/companion")}>
            {companion.title}
          </a>
        </div>
      )}
    </Page>
  );
}

function Check({ reader }: { reader: Reader }) {
  const { error, delay, retry } = useStarted(reader.load);
  const { preview, draft } = reader;
  const refusal = preview?.refusal;
  const fault = refusal?.[language.value] ?? null;
  const noLineToBlame = Boolean(error || (refusal && !refusal.line));

  function take() {
    const { sheet } = reader;
    if (!sheet) return;
    startSheet(sheet, true);
    // This also leaves a second tap, or a second tab, nothing to take.
    draft.value = "";
  }

  return (
    <>
      {storageFails.value && <p class="alert">{words.notKept}</p>}
      {preview?.sheet && (
        <section class="paper stack tight" aria-busy={!reader.current}>
          <h2>{words.understood}</h2>
          <Summary sheet={preview.sheet} />
        </section>
      )}
      {preview && (!refusal || refusal.line) && (
        <section class="paper stack tight" aria-busy={!reader.current}>
          <h2>{words.lines}</h2>
          <p class="hint">{refusal ? words.refused : words.tapLine}</p>
          <Lines reader={reader} preview={preview} fault={fault} />
        </section>
      )}
      <Alert message={error?.message ?? (noLineToBlame ? fault : null)} />
      <details class="paper" open={noLineToBlame}>
        <summary>{words.whole}</summary>
        <textarea
          dir="auto"
          rows={10}
          spellcheck={false}
          autocapitalize="off"
          aria-label={companion.asText}
          value={draft.value}
          onInput={(event) => (draft.value = event.currentTarget.value)}
        />
      </details>
      {reader.sheet && sheetIds.value.length > 0 && <p class="hint">{words.others}</p>}
      {reader.sheet ? (
        <button type="button" class="button primary" onClick={take}>
          {words.take}
        </button>
      ) : (
        (preview || error) &&
        !reader.mending && (
          <button type="button" class="button primary" onClick={retry}>
            {words.again}
          </button>
        )
      )}
      {(delay || reader.requests.value > 0) && (
        <p class="notice" role="status">
          {delay ? delayText(delay) : common.loading}
        </p>
      )}
    </>
  );
}
