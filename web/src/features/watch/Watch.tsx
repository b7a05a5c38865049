import type { ComponentChildren } from "preact";
import { Announcer } from "../../board/Announcer";
import { Cards } from "../../board/dock/Cards";
import { CardsLeft } from "../../board/dock/CardsLeft";
import { verdict } from "../../board/drama/end/outcome";
import { End } from "../../board/End";
import { type Scene, turnText } from "../../board/scene";
import { words as table } from "../../board/words";
import { Heading, useTitle } from "../../ui/page/Page";
import { Moves } from "./Moves";
import { Seats } from "./Seats";
import { words } from "./words";
import "./watch.css";

interface Props {
  /** A watcher may be a player in a second tab, so nothing is drawn but what all have heard. */
  scene: Scene;
  tools: ComponentChildren;
  notices: ComponentChildren;
  afterwards: ComponentChildren;
}

/** The table for someone without a seat, from a phone up to a projector. */
export function Watch({ scene, tools, notices, afterwards }: Props) {
  const { view } = scene;
  useTitle(view.over ? verdict(scene) : turnText(scene));
  return (
    <main class={`watch ${view.over ? "over" : ""}`} data-moves={view.moves.length}>
      <header>
        <div>
          <Heading>
            {view.last_turn && !view.over && `${table.lastRound}: `}
            {turnText(scene)}
          </Heading>
          {!view.over && <p>{words.watching}</p>}
        </div>
        {!view.over && <CardsLeft count={view.cards_left} />}
        {tools}
      </header>
      <div class="watch-table">
        {view.over ? (
          <End scene={scene}>{afterwards}</End>
        ) : (
          <>
            <Seats scene={scene} />
            <Cards cards={view.face_up} length={scene.length} live />
          </>
        )}
      </div>
      <div class="watch-record">
        {notices}
        <Moves scene={scene} />
      </div>
      <Announcer scene={scene} />
    </main>
  );
}
