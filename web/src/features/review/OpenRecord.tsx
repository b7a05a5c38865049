import { go } from "../../app/router";
import { common } from "../../app/words";
import { backend } from "../../backend";
import { OpenFile, PasteFile } from "../../ui/controls/files";
import { Page } from "../../ui/page/Page";
import { words } from "./words";

export function OpenRecord() {
  const open = async (file: Blob) => go(`/review/${await backend.reviewRecord(file)}`);
  return (
    <Page title={common.review}>
      <div class="paper stack">
        <p>{words.openAdvice}</p>
        <OpenFile label={words.openRecord} onOpen={open} />
        <PasteFile onOpen={open} />
      </div>
    </Page>
  );
}
