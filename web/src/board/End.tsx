import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { CodeRow } from "../ui/pieces/Tile";
import { finale, prefetchFinale } from "./drama/end/fetching";
import { reason, verdict } from "./drama/end/outcome";
import { Witnessed } from "./drama/withSuspense";
import { endWords } from "./drama/words";
import { nameOf, opponents, type Scene } from "./scene";
import "./drama/end/end.css";
// The scene's styles come with the page: unlike its code, they would not be fetched a second time.
import "./drama/end/finale.css";
import "./drama/end/race.css";

interface Props {
  scene: Scene;
  children?: ComponentChildren;
}

/** The end of a game: its scene, and under that the result on the table. */
export function End({ scene, children }: Props) {
  const open = useSignal(true);
  const seen = useSignal(!useContext(Witnessed));
  // The table and the scene are drawn in a frame each, so that neither waits for the other.
  const tableDrawn = useSignal(false);
  useEffect(() => {
    prefetchFinale();
    tableDrawn.value = true;
  }, []);
  const Finale = finale.value;
  function close() {
    open.value = false;
    seen.value = true;
  }
  if (Finale && open.value) {
    if (!tableDrawn.value) return null;
    return (
      <Finale scene={scene} fresh={!seen.value} onClose={close}>
        {children}
      </Finale>
    );
  }
  return (
    <Result scene={scene} focused onScene={Finale ? () => (open.value = true) : undefined}>
      {children}
    </Result>
  );
}

interface ResultProps {
  scene: Scene;
  focused?: boolean;
  onScene?: () => void;
  children?: ComponentChildren;
}

/** Who won and why, with every tile turned over. */
export function Result({ scene, focused, onScene, children }: ResultProps) {
  const { view } = scene;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (focused) heading.current?.focus({ preventScroll: true });
  }, []);
  const seats = view.seat === null ? opponents(scene) : [...opponents(scene), view.seat];
  const rows = seats.map((seat) => [nameOf(scene, seat), view.hands?.[seat] ?? ""] as const);
  return (
    <section
      class={`end plain-end ${view.winners.includes(view.seat ?? -1) ? "won" : ""}`}
      aria-label={endWords.result}
    >
      <h2 ref={heading} tabIndex={-1}>
        {verdict(scene)}
      </h2>
      <p>
        {reason(scene)}
        {onScene && (
          <button type="button" class="plain" onClick={onScene}>
            {endWords.result}
          </button>
        )}
      </p>
      <dl class={`reveal of-${view.players}`}>
        {(view.center ? [[endWords.centerCode, view.center] as const, ...rows] : rows).map(
          ([name, code]) => (
            <div key={code}>
              <dt class="name" dir="auto">
                {name}
              </dt>
              <dd>
                <CodeRow code={code} />
              </dd>
            </div>
          ),
        )}
      </dl>
      {children}
    </section>
  );
}
