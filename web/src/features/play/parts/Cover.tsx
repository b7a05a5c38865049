import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { isolate } from "../../../app/bilingual";
import { Answers } from "../../../board/Answers";
import { nameOf, type Scene, turnText } from "../../../board/scene";
import { Heading, HomeLink, useTitle } from "../../../ui/page/Page";
import { CodeRow } from "../../../ui/pieces/Tile";
import { words } from "../words";

// Long enough that a double tap on "pass the phone" can't show the next player's tiles.
const ARMING_MS = 700;

interface Props {
  /** It must be the public one. */
  scene: Scene;
  /** The seat to move, if it belongs to this phone. */
  next: number | null;
  onShow: (seat: number) => void;
  children: ComponentChildren;
}

/** What a shared phone shows between turns: nothing but what everyone has heard. */
export function Cover({ scene, next, onShow, children }: Props) {
  const armed = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (armed.value = true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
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
      {next !== null && name && (
        <button
          type="button"
          class="button primary"
          disabled={!armed.value}
          onClick={() => onShow(next)}
        >
          {words.showTiles(name)}
        </button>
      )}
    </main>
  );
}
