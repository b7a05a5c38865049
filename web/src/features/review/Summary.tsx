import { isolate, list } from "../../app/bilingual";
import type { Review } from "../../backend/generated/types";
import type { Scene } from "../../board/scene";
import { Reason, say } from "../../board/speech/speech";
import { words as table } from "../../board/words";
import { questionName } from "../../ui/pieces/questions";
import { Badge } from "./Verdict";
import { words } from "./words";

const COUNTED = ["best", "good", "gamble", "inaccuracy", "mistake", "blunder"] as const;

interface Props {
  review: Review;
  /** The game's end, from the seat that is summed up. */
  scene: Scene;
  /** Whether that seat was the reader's own. */
  own: boolean;
}

interface Actions {
  names: string[];
  onRetry: (move: number) => void;
  onStep: (step: number) => void;
}

/** What decided the game, and how one player did. */
export function Summary({ review, scene, own, names, onRetry, onStep }: Props & Actions) {
  const { deciding } = review;
  const { seat } = scene.view;
  const worst = review.seats[seat ?? 0]?.worst ?? null;
  const made = review.moves.filter((move) => move.seat === seat);
  return (
    <>
      {deciding && (
        <button type="button" class="deciding" onClick={() => onStep(deciding.move + 1)}>
          <b>
            {words.deciding(deciding.move + 1)} (
            <bdi>{names[review.moves[deciding.move]?.seat ?? 0]}</bdi>)
          </b>
          {say(scene, deciding.comment)}
        </button>
      )}
      <ul class="tally">
        {COUNTED.map((verdict) => {
          const count = made.filter((move) => move.verdict === verdict).length;
          return (
            count > 0 && (
              <li key={verdict}>
                <Badge verdict={verdict} count={count} />
              </li>
            )
          );
        })}
      </ul>
      <Known review={review} scene={scene} own={own} />
      {worst === null ? (
        <p class="centered">
          {review.seats[seat ?? 0]?.accuracy === null ? words.unjudged : words.flawless}
        </p>
      ) : (
        <button type="button" class="button primary" onClick={() => onRetry(worst)}>
          {words.retryWorst(review.moves[worst]?.turn ?? 0)}
        </button>
      )}
    </>
  );
}

/** The turn on which the code could have been named, with the reasoning. */
export function Known({ review, scene, own }: Props) {
  const seat = scene.view.seat ?? 0;
  const known = review.seats[seat]?.known;
  if (!known) return null;
  const name = isolate(scene.sitters[seat]?.name ?? "");
  const source = (move: number) => {
    const asked = scene.view.moves[move]?.ask;
    return asked ? questionName(asked) : table.declared;
  };
  return (
    <details class="known">
      <summary>{own ? words.youKnew(known.turn) : words.knew(name, known.turn)}</summary>
      <ol>
        {known.steps.map((step, at) => (
          <li key={at}>
            <Reason scene={scene} step={step} />
            {step.clues.length > 0 && (
              <small class="hint">
                {words.from} {list([...new Set(step.clues.map(({ move }) => source(move)))])}
              </small>
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}
