import { useSignal } from "@preact/signals";
import { n } from "../../../app/bilingual";
import { shareLink } from "../../../app/place";
import { common } from "../../../app/words";
import { PLAYER_COUNTS } from "../../../backend/generated/catalog";
import { Choice } from "../../../ui/controls/Choice";
import { Copy } from "../../../ui/controls/Copy";
import { Page } from "../../../ui/page/Page";
import { PaperSheet } from "./PaperSheet";
import { words } from "./words";
import "./print.css";

export function PrintScreen() {
  const players = useSignal<number>(PLAYER_COUNTS[0]);
  const tried = useSignal(false);
  function print() {
    // An app's own browser may do nothing here, and doesn't say so.
    tried.value = true;
    window.print?.();
  }
  return (
    <Page title={words.title} back="/companion" class="printing">
      <section class="paper stack tight">
        <Choice
          label={common.playerCount}
          value={players.value}
          options={PLAYER_COUNTS.map((count) => [count, n(count)])}
          onChange={(count) => (players.value = count)}
        />
        <p class="hint">{words.about}</p>
        <button type="button" class="button primary" onClick={print}>
          {words.print}
        </button>
        {tried.value && (
          <>
            <p class="hint">{words.elsewhere}</p>
            <Copy text={shareLink("/companion/print")} label={words.address} action={words.copy} />
          </>
        )}
      </section>
      <PaperSheet players={players.value} />
    </Page>
  );
}
