import { list } from "../../../app/bilingual";
import { ANSWER_KINDS, POSITIONS } from "../../../backend/generated/catalog";
import type { Question } from "../../../backend/generated/types";
import { Arrows } from "../../../ui/controls/Arrows";
import { Icon } from "../../../ui/Icon";
import { type Answer, answerSpoken, isNone, questionName } from "../../../ui/pieces/questions";
import { TileFace, tileName, tilesOf } from "../../../ui/pieces/Tile";
import { opponents } from "../../scene";
import { Numeral } from "../hands/SlotFace";
import type { Pen, PenProps } from "../pen";
import { words } from "../words";
import { TimedOut } from "./Deed";
import { clueLabel } from "./labels";
import { spans, spokenOf } from "./spans";
import { useRevealAnswers } from "./useReveal";

interface BarsProps {
  question: Question;
  answer: Answer;
  length: number;
}

/** An answer as bars under the columns that it speaks of. Whatever holds it supplies the name. */
export function ClueBars({ question, answer, length }: BarsProps) {
  const { before, number, after } = clueLabel(question, answer);
  const spoken = spokenOf(question, answer, length);
  return (
    <span class={`columns bars kind-${ANSWER_KINDS[question]} ${isNone(answer) ? "denied" : ""}`}>
      {spans(question, answer, length).map(([first, last]) => (
        <span
          key={first}
          class={last > first && !spoken.includes(first + 1) ? "ends" : undefined}
          dir="auto"
          style={{ gridColumn: `${first + 1} / ${last + 2}` }}
        >
          {before}
          {number !== null && <Numeral value={number} />}
          {after}
        </span>
      ))}
    </span>
  );
}

export function Tick({ pen, move, name }: { pen: Pen; move: number; name: string }) {
  return (
    <button
      type="button"
      class="tick"
      aria-label={words.tickOff(name)}
      aria-pressed={pen.ticked.value?.includes(move) ?? false}
      onClick={() => pen.notebook?.tick(move)}
    >
      <Icon name="check" />
    </button>
  );
}

/** What the one rival has answered, each under the tiles that it speaks of. */
export function Clues({ scene, pen, advice }: PenProps & { advice: string }) {
  const { moves, seat } = scene.view;
  const [rival = 0] = opponents(scene);
  const heard = [...moves.entries()].filter(
    ([, move]) =>
      move.answers?.[rival] !== undefined || (move.seat === seat && move.declare && !move.correct),
  );
  const pointed = (scene.pointing?.clues ?? []).map((clue) => clue.move);
  const box = useRevealAnswers(heard.length, pointed);
  const ticked = pen.ticked.value ?? [];
  const rows = heard.map(([number, { ask, answers, declare }]) => {
    const answer = answers?.[rival] ?? [];
    const tiles = declare ? tilesOf(declare) : [];
    const name = ask
      ? `${questionName(ask)} — ${answerSpoken(answer)}`
      : `${words.wrongGuess}: ${list(tiles.map(tileName))}`;
    const looks = [pointed.includes(number) && "marked", ticked.includes(number) && "ticked"];
    return (
      <div key={number} class={["move clue", ...looks.filter(Boolean)].join(" ")}>
        <button
          type="button"
          aria-pressed={pen.lit.value === number}
          onClick={() => pen.light(number)}
        >
          <span class="unseen">{name}</span>
          <span aria-hidden="true">
            {ask ? (
              <ClueBars question={ask} answer={answer} length={scene.length} />
            ) : (
              <span class="columns missed">
                {tiles.map((tile, at) => (
                  <TileFace key={POSITIONS[at]} tile={tile} />
                ))}
                <Icon name="close" />
              </span>
            )}
          </span>
          {scene.timedOut?.includes(number) && <TimedOut />}
        </button>
        {pen.writes && <Tick pen={pen} move={number} name={name} />}
      </div>
    );
  });
  return (
    <section ref={box} class="answers clues" aria-label={words.answers}>
      {rows.length ? (
        <Arrows label={words.answers} class="clue-rows" columns={pen.writes ? 2 : 1}>
          {rows}
        </Arrows>
      ) : (
        <p class="hint">{advice}</p>
      )}
    </section>
  );
}
