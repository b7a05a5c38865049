import { useEffect } from "preact/hooks";
import { signalEffect } from "../../../app/alerts";
import { isolate } from "../../../app/bilingual";
import { Icon } from "../../../ui/Icon";
import { CodeRow } from "../../../ui/pieces/Tile";
import { nameOf, type Scene } from "../../scene";
import { hasCenter } from "../../variant";
import { Avatar } from "../Avatar";
import { remarkOnMiss } from "../bar/speech";
import { prefetchFinale } from "../end/fetching";
import { Turning } from "../Turning";
import { words } from "../words";
import type { Declaration } from "./pacing";
import "./suspense.css";

/** A declaration over the table: the wait, and then a miss or a hit. Taps go through it. */
export function Suspense({
  scene,
  declaration,
}: {
  scene: Scene;
  declaration: Declaration | null;
}) {
  const { moves } = scene.view;
  useEffect(() => {
    if (moves.length || declaration) prefetchFinale();
  }, [moves.length, declaration]);
  useEffect(() => {
    if (!declaration) return;
    const { correct, seat } = declaration;
    if (correct === undefined) signalEffect("suspense");
    else signalEffect(!correct ? "miss" : seat === scene.view.seat ? "win" : "answer");
  }, [declaration]);
  return (
    <div class="suspense-place" aria-live="polite">
      {declaration && <Card key={declaration.number} scene={scene} {...declaration} />}
    </div>
  );
}

function Card({ scene, seat, code, correct }: Declaration & { scene: Scene }) {
  const mine = seat === scene.view.seat;
  const name = isolate(nameOf(scene, seat));
  const remark = correct === false ? remarkOnMiss(scene, seat) : null;
  const [state, own, others] =
    correct === undefined
      ? ["waiting", words.youDeclare, words.declares]
      : correct
        ? ["hit", words.youCracked, words.cracked]
        : ["missed", words.youMissed, words.missed];
  const cost = hasCenter(scene.view.players) ? words.missedAndOut : words.missedAndOn;
  return (
    <div class={`suspense ${mine ? "mine" : ""}`} data-state={state}>
      <p class="headline">
        {correct === undefined ? (
          <Avatar sitter={scene.sitters[seat]} />
        ) : (
          <Icon name={correct ? "check" : "close"} />
        )}
        <b>{mine ? own : others(name)}</b>
      </p>
      <div class="declared" aria-hidden="true">
        {code ? (
          <Turning code={code} />
        ) : (
          <CodeRow code={Array(scene.length).fill("?").join(" ")} />
        )}
      </div>
      <div class="outcome">
        {correct === undefined ? (
          <span class="beats">
            <i />
            <i />
            <i />
          </span>
        ) : remark ? (
          <>
            <Avatar sitter={remark.speaker} />
            <q class="utterance">{remark.text}</q>
          </>
        ) : (
          <span>{correct ? words.notOver : cost}</span>
        )}
      </div>
    </div>
  );
}
