import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isolate } from "../../../app/bilingual";
import { Answers } from "../../../board/Answers";
import { nameOf, type Scene, turnText } from "../../../board/scene";
import { Alert } from "../../../ui/controls/action";
import { Heading, HomeLink, useTitle } from "../../../ui/page/Page";
import { CodeRow } from "../../../ui/pieces/Tile";
import { words } from "../words";

interface Props {
  /** It must be the public one. */
  scene: Scene;
  /** The seat to move, if it belongs to this phone. */
  next: number | null;
  /** Whether tiles have been asked for, and are on their way. */
  waiting: boolean;
  /** What to say if they don't come. */
  failure: string;
  onShow: (seat: number) => void;
  children: ComponentChildren;
}

/** What a shared phone shows between turns: nothing but what everyone has heard. */
export function Cover({ scene, next, waiting, failure, onShow, children }: Props) {
  const tapped = useSignal(false);
  const name = next === null ? null : isolate(nameOf(scene, next));
  useTitle(turnText(scene));
  const movers = scene.view.moves.map((move) => move.seat);
  const since = [...movers.keys()].slice(movers.lastIndexOf(next ?? -1) + 1);
  return (
    <main class="page cover">
      <header class="title-row">
        <HomeLink />
        {children}
      </header>
      <div aria-hidden="true">
        <CodeRow code={"? ".repeat(scene.length).trim()} size="large" />
      </div>
      <Heading>{name ? words.passPhone(name) : turnText(scene)}</Heading>
      {movers.length > 0 && (
        <div class="paper sheet">
          <Answers scene={scene} marked={since} />
          {name && <p class="hint">{words.meanwhile}</p>}
        </div>
      )}
      <Alert message={tapped.value && !waiting ? failure : null} />
      {next !== null && name && (
        <button
          type="button"
          class="button primary"
          aria-busy={waiting}
          onClick={() => {
            onShow(next);
            tapped.value = true;
          }}
        >
          {words.showTiles(name)}
        </button>
      )}
    </main>
  );
}
