import type { ComponentChildren } from "preact";
import type { Options } from "../../backend/generated/types";
import { CodeRow } from "../../ui/pieces/Tile";
import type { Scene } from "../scene";
import { words } from "../words";

/** Why this seat can ask no more, as a heading and a sentence. Null while it can. */
export function standingText({ view }: Scene, options: Options | null): [string, string] | null {
  if (view.winners.includes(view.seat ?? -1)) return [words.lastRound, words.youWereRight];
  if (view.out.includes(view.seat ?? -1))
    return [view.center ? words.centerCode : words.resign, words.youAreOut];
  if (options?.may_pass) return [words.lastTurn, words.lastTurnAdvice];
  return view.last_turn ? [words.lastRound, words.lastRoundAdvice] : null;
}

interface Props {
  text: [string, string] | null;
  /** The center code, for a seat that has looked at it. */
  center: string | null;
  children: ComponentChildren;
}

/** Stands in place of the cards when there is nothing to ask. */
export function Standing({ text, center, children }: Props) {
  return (
    <div class="standing">
      {text && (
        <div>
          <h2>{text[0]}</h2>
          <p>{text[1]}</p>
        </div>
      )}
      {center && <CodeRow code={center} />}
      {children}
    </div>
  );
}
