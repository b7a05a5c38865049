/** The parts of a rated table's screen. */

import { isolate } from "../../app/bilingual";
import { href } from "../../app/place";
import { go } from "../../app/router";
import { playerName } from "../../app/settings";
import { common } from "../../app/words";
import type { Snapshot } from "../../backend/generated/types";
import { playerNames } from "../../board/seats";
import { Page } from "../../ui/page/Page";
import { startSearch } from "./searching";
import { words } from "./words";

interface Props {
  snapshot: Snapshot;
}

/** Until both have moved, the clock means something else. */
export function FirstMove({ snapshot: { view } }: Props) {
  if (!view || view.over || view.moves.length > 1) return null;
  return <p class="notice">{view.turn === view.seat ? words.moveOrOff : words.rivalOrOff}</p>;
}

export function FindAnother({ snapshot: { players, you, phase } }: Props) {
  if (you === null) return null;
  const again = () => {
    startSearch(playerName.peek().trim() || players[you]?.name || common.player);
    go("/find");
  };
  return (
    <button type="button" class={phase === "closed" ? "button primary" : "button"} onClick={again}>
      {words.another}
    </button>
  );
}

export function CalledOff({ snapshot }: Props) {
  const { missed_by: absent, you, players } = snapshot;
  const name = isolate(playerNames(players)[absent ?? 0] ?? "");
  return (
    <Page title={words.calledOff}>
      <div class="paper stack centered">
        <p role="alert">
          {absent === you ? words.youMissed : words.theyMissed(name)} {words.unrated}
        </p>
        {absent === you && <p class="hint">{words.missWarning}</p>}
        <FindAnother snapshot={snapshot} />
        <a class="button" href={href("/")}>
          {common.home}
        </a>
      </div>
    </Page>
  );
}
