import { TARGET } from "../../../sheets/notebook";
import { Answers } from "../../Answers";
import { hasCenter } from "../../variant";
import type { PenProps } from "../pen";
import { words } from "../words";
import { Cases, NewCase } from "./Cases";
import { Clues } from "./Clues";

/** The paper under the hands: what the others have answered, and the player's cases. */
export function Paper({ scene, pen }: PenProps) {
  const { players, seat, turn } = scene.view;
  const one = seat !== null && !hasCenter(players);
  const advice = pen.writes && turn === seat && !scene.silent ? words.firstAdvice : words.noAnswers;
  const codes = scene.help?.codes;
  const counted = typeof codes === "number";
  const List = one ? Clues : Answers;
  return (
    <section
      class={`paper sheet ${one ? "one" : "several"} of-${scene.length}`}
      aria-label={words.sheet}
    >
      <List scene={scene} pen={pen} advice={advice} />
      {(counted || (one && pen.writes)) && (
        <div class="sheet-line">
          {one && pen.writes && <NewCase pen={pen} row={TARGET} />}
          {counted && <span class="codes-left">{words.codesLeft(codes)}</span>}
        </div>
      )}
      <Cases scene={scene} pen={pen} />
    </section>
  );
}
