import { go } from "../../app/router";
import { common } from "../../app/words";
import type { StoredReview } from "../../backend/generated/types";
import { api } from "../../backend/remote/http";
import { reviewWords as words } from "../../board/speech/words";
import { OpenFile } from "../../ui/controls/files";
import { Page } from "../../ui/page/Page";

export function OpenRecord() {
  const open = async (file: File) =>
    go(`/review/${(await api<StoredReview>("POST", "reviews", file)).review}`);
  return (
    <Page title={common.review}>
      <div class="paper stack">
        <p>{words.openAdvice}</p>
        <OpenFile label={words.openRecord} onOpen={open} />
      </div>
    </Page>
  );
}
