import { answerText, questionName } from "../../ui/pieces/questions";
import { nameOf, type Scene } from "../scene";
import { Deed, TimedOut } from "./paper/Deed";
import { words } from "./words";

/** What the others have heard about this seat's tiles: its answers, and the codes tried on it. */
export function Told({ scene }: { scene: Scene }) {
  const { moves, seat } = scene.view;
  const rows = moves.flatMap((move, number) => {
    const answer = move.answers?.[seat ?? -1];
    const late = scene.timedOut?.includes(number);
    if (move.ask && answer !== undefined) {
      return (
        <li key={number}>
          <span>
            {questionName(move.ask)}
            {late && <TimedOut />}
          </span>
          <b>{answerText(answer)}</b>
        </li>
      );
    }
    if (!move.declare || move.seat === seat) return [];
    return (
      <li key={number}>
        <Deed move={move} name={nameOf(scene, move.seat)} late={late} />
      </li>
    );
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="told" aria-label={words.told} tabIndex={0}>
      {rows.length ? <ol>{rows.reverse()}</ol> : <p class="hint">{words.nothingTold}</p>}
    </section>
  );
}
