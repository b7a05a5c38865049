import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isolate, list } from "../app/bilingual";
import { CodeRow } from "../ui/pieces/Tile";
import { nameOf, opponents, type Scene } from "./scene";
import { endWords, words } from "./words";

export function verdict(scene: Scene): string {
  const { winners, seat } = scene.view;
  const names = list(winners.map((winner) => isolate(nameOf(scene, winner))));
  if (winners.length !== 1) return winners.length ? endWords.shared(names) : endWords.noWinner;
  return winners[0] === seat && !scene.guest ? endWords.youWon : endWords.won(names);
}

function reason(scene: Scene): string {
  const { ending, moves, winners, out, seat } = scene.view;
  if (ending === "resigned") {
    const loser = out[0] ?? 0;
    return loser === seat && !scene.guest
      ? endWords.youResigned
      : endWords.resigned(isolate(nameOf(scene, loser)));
  }
  if (ending && ending !== "declared") return endWords[ending];
  return endWords.namedIn(moves.filter((move) => move.seat === winners[0]).length);
}

interface Props {
  scene: Scene;
  /** Leave the focus where it is. */
  quiet?: boolean;
  children?: ComponentChildren;
}

/** Who won and why, with every tile turned over. */
export function End({ scene, quiet, children }: Props) {
  const { view } = scene;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!quiet) heading.current?.focus({ preventScroll: true });
  }, []);
  const seats = view.seat === null ? opponents(scene) : [...opponents(scene), view.seat];
  const rows = seats.map((seat) => [nameOf(scene, seat), view.hands?.[seat] ?? ""] as const);
  return (
    <section
      class={`end ${view.winners.includes(view.seat ?? -1) ? "won" : ""}`}
      aria-label={words.gameOver}
    >
      <h2 ref={heading} tabIndex={-1}>
        {verdict(scene)}
      </h2>
      <p>{reason(scene)}</p>
      <dl class={`reveal of-${view.players}`}>
        {(view.center ? [[words.centerCode, view.center] as const, ...rows] : rows).map(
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
