import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeenMove } from "../backend/generated/types";
import { Icon } from "../ui/Icon";
import { type Answer, answerText, isNone, questionName } from "../ui/pieces/questions";
import { CodeRow } from "../ui/pieces/Tile";
import { nameOf, opponents, type Scene } from "./scene";
import { words } from "./words";

interface Props {
  scene: Scene;
  /** The moves to mark, by number. Without it, the newest is marked. */
  marked?: number[];
  /** Shown while there is no move. */
  advice?: string;
}

/** Every move so far, with a column for each player's answers. */
export function Answers({ scene, marked, advice = words.noAnswers }: Props) {
  const { moves, seat: own } = scene.view;
  const columns = own === null || scene.silent ? opponents(scene) : [...opponents(scene), own];
  const clues = scene.pointing?.clues ?? [];
  const newest = scene.silent ? [] : [moves.length - 1];
  const marks = clues.length ? clues.map((clue) => clue.move) : (marked ?? newest);
  const isClue = (move: number, seat: number) =>
    clues.some((clue) => clue.move === move && clue.seat === seat);
  const box = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    function reveal() {
      const row = [...(list?.querySelectorAll<HTMLElement>("tr.marked") ?? [])].pop();
      if (list && row) list.scrollTop = row.offsetTop + row.offsetHeight - list.clientHeight + 2;
    }
    // An opening panel takes room from the list.
    const resizes = new ResizeObserver(reveal);
    resizes.observe(list);
    reveal();
    return () => resizes.disconnect();
  }, [marks.join()]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={box} class="answers" aria-label={words.answers} tabIndex={0}>
      {moves.length ? (
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{words.question}</span>
              </th>
              {columns.map((seat) => (
                <th key={seat} scope="col">
                  <span class="name" dir="auto">
                    {nameOf(scene, seat)}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {moves.map((move, number) => (
              <tr key={number} class={marks.includes(number) ? "marked" : undefined}>
                {move.ask ? (
                  <>
                    <th scope="row">
                      {questionName(move.ask)}
                      {scene.timedOut?.includes(number) && <TimedOut />}
                    </th>
                    {columns.map((seat) => (
                      <Cell
                        key={seat}
                        answer={move.answers?.[seat]}
                        own={seat === own}
                        clue={isClue(number, seat)}
                      />
                    ))}
                  </>
                ) : (
                  <td colSpan={columns.length + 1}>
                    <Deed
                      move={move}
                      name={nameOf(scene, move.seat)}
                      late={scene.timedOut?.includes(number)}
                    />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        <p class="hint">{advice}</p>
      )}
    </section>
  );
}

function Cell({ answer, own, clue }: { answer: Answer | undefined; own: boolean; clue: boolean }) {
  if (answer === undefined) {
    return (
      <td>
        <span class="unseen">{words.notAsked}</span>
      </td>
    );
  }
  const text = answerText(answer);
  return (
    <td class={own ? "own" : isNone(answer) ? "none" : "said"}>
      {clue ? <mark>{text}</mark> : text}
    </td>
  );
}

function TimedOut() {
  return (
    <span class="timed-out" role="img" aria-label={words.timedOut} title={words.timedOut}>
      <Icon name="clock" />
    </span>
  );
}

function Deed({ move, name, late }: { move: SeenMove; name: string; late?: boolean }) {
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
