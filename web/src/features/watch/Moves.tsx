import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeenMove } from "../../backend/generated/types";
import { Avatar } from "../../board/drama/Avatar";
import { nameOf, type Scene } from "../../board/scene";
import { words as table } from "../../board/words";
import { Icon } from "../../ui/Icon";
import { answerText, questionName } from "../../ui/pieces/questions";
import { CodeRow } from "../../ui/pieces/Tile";
import { words } from "./words";
import "./moves.css";

/** Every move, with a column for each player's answers. The newest comes first. */
export function Moves({ scene }: { scene: Scene }) {
  const { view, sitters } = scene;
  const box = useRef<HTMLElement>(null);
  // Scroll anchoring would hide a new move above the top of a list that nobody is scrolling.
  useLayoutEffect(() => {
    if (box.current && !box.current.matches(":hover, :focus")) box.current.scrollTop = 0;
  }, [view.moves.length]);
  const rows = view.moves.map((move, number) => (
    <tr key={number}>
      <th scope="row">
        <div>
          <Avatar sitter={sitters[move.seat]} />
          <span class="unseen">{nameOf(scene, move.seat)}: </span>
          {move.ask ? questionName(move.ask) : deed(move)}
          {scene.timedOut?.includes(number) && (
            <span role="img" aria-label={table.timedOut} title={table.timedOut}>
              <Icon name="clock" />
            </span>
          )}
        </div>
      </th>
      {move.ask ? (
        sitters.map((_, seat) => {
          const answer = move.answers?.[seat];
          return (
            <td key={seat}>
              {answer === undefined ? (
                <span class="unseen">{words.notAsked}</span>
              ) : (
                answerText(answer)
              )}
            </td>
          );
        })
      ) : (
        <td colSpan={sitters.length}>
          {move.correct !== undefined && (
            <div class={move.correct ? "was-right" : "was-wrong"}>
              {move.declare && <CodeRow code={move.declare} />}
              {move.correct ? table.right : table.wrong}
            </div>
          )}
        </td>
      )}
    </tr>
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={box} class="paper watch-moves" aria-label={words.moves} tabIndex={0}>
      {rows.length ? (
        <table>
          <thead>
            <tr>
              <th scope="col">{words.question}</th>
              {sitters.map((sitter, seat) => (
                <th key={seat} scope="col">
                  <Avatar sitter={sitter} />
                  <span class="name" dir="auto">
                    {sitter.name}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.reverse()}</tbody>
        </table>
      ) : (
        <p>{words.noMoves}</p>
      )}
    </section>
  );
}

function deed(move: SeenMove): string {
  if (move.correct !== undefined) return move.declare ? table.declared : table.secret;
  return move.pass ? table.passed : table.resigned;
}
