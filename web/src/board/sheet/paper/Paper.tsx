import { TARGET } from "../../../sheets/notebook";
import { Answers } from "../../Answers";
import { hasCenter } from "../../variant";
import type { PenProps } from "../pen";
import { words } from "../words";
import { Cases, NewCase } from "./Cases";
import { Clues } from "./Clues";
import { CodesLeft } from "./CodesLeft";

/** The paper under the hands: what the others have answered, and the player's cases. */
export function Paper({ scene, pen }: PenProps) {
  const { players, seat, turn, moves } = scene.view;
  const one = seat !== null && !hasCenter(players);
  const advice = pen.writes && turn === seat && !scene.silent ? words.firstAdvice : words.noAnswers;
  const counted = typeof scene.help?.codes === "number" && (one || !moves.length);
  const List = one ? Clues : Answers;
  return (
    <section
      class={`paper sheet ${one ? "one" : "several"} of-${scene.length}`}
      aria-label={words.sheet}
    >
      <List scene={scene} pen={pen} advice={advice} />
      {(counted || pen.writes) && (
        <div class="sheet-line">
          {pen.writes && <NewCase pen={pen} row={TARGET} />}
          {counted && <CodesLeft scene={scene} />}
        </div>
      )}
      <Cases scene={scene} pen={pen} />
    </section>
  );
}
