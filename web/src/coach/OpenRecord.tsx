import { api } from "../api/http";
import type { StoredReview } from "../api/types.gen";
import { OpenFile } from "../components/files";
import { Page } from "../components/Page";
import { reviewWords as words } from "../i18n/coach";
import { common } from "../i18n/common";
import { go } from "../state/router";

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
