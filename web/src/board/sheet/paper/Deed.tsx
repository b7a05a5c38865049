import type { SeenMove } from "../../../backend/generated/types";
import { Icon } from "../../../ui/Icon";
import { CodeRow } from "../../../ui/pieces/Tile";
import { words } from "../words";

export function TimedOut() {
  return (
    <span class="timed-out" role="img" aria-label={words.timedOut} title={words.timedOut}>
      <Icon name="clock" />
    </span>
  );
}

/** A move that is no question. */
export function Deed({ move, name, late }: { move: SeenMove; name: string; late?: boolean }) {
  const other = move.pass ? words.passed : move.resign ? words.resigned : words.secret;
  return (
    <div class="deed">
      <span class="name" dir="auto">
        {name}
      </span>
      {move.declare ? <CodeRow code={move.declare} size="tiny" /> : <span>{other}</span>}
      {late && <TimedOut />}
      {move.correct !== undefined && (
        <b class={move.correct ? "right" : "wrong"}>
          <Icon name={move.correct ? "check" : "close"} />
          {move.correct ? words.right : words.wrong}
        </b>
      )}
    </div>
  );
}
