import { type Answer, answerText, isNone, questionName } from "../ui/pieces/questions";
import { nameOf, opponents, type Scene } from "./scene";
import { Numeral } from "./sheet/hands/SlotFace";
import { Tick } from "./sheet/paper/Clues";
import { CodesLeft } from "./sheet/paper/CodesLeft";
import { Deed, TimedOut } from "./sheet/paper/Deed";
import { useRevealAnswers } from "./sheet/paper/useReveal";
import type { Pen } from "./sheet/pen";
import { words } from "./sheet/words";

interface Props {
  scene: Scene;
  /** With one, an answer can light its tiles and be ticked off. */
  pen?: Pen;
  /** The moves to mark, by number. Without it, those that the coach points at. */
  marked?: number[];
  /** Shown while there is no move. */
  advice?: string;
}

/** Every move so far, with a column for each other player's answers. */
export function Answers({ scene, pen, marked, advice = words.noAnswers }: Props) {
  const { moves, seat: own } = scene.view;
  const columns = opponents(scene);
  const clues = scene.pointing?.clues ?? [];
  const marks = marked ?? clues.map((clue) => clue.move);
  const box = useRevealAnswers(moves.length, marks);
  const ticked = pen?.ticked.value ?? [];

  const rows = moves.map((move, number) => {
    const late = scene.timedOut?.includes(number);
    const looks = [marks.includes(number) && "marked", ticked.includes(number) && "ticked"];
    const name = move.ask && questionName(move.ask);
    return (
      <tr key={number} class={["move", ...looks.filter(Boolean)].join(" ")}>
        {name ? (
          <>
            <th scope="row">
              <span class="asked">
                {pen?.writes && <Tick pen={pen} move={number} name={name} />}
                {pen && own !== null ? (
                  <button
                    type="button"
                    aria-pressed={pen.lit.value === number}
                    onClick={() => pen.light(number)}
                  >
                    {name}
                  </button>
                ) : (
                  name
                )}
                {late && <TimedOut />}
              </span>
            </th>
            {columns.map((seat) => (
              <Cell
                key={seat}
                answer={move.answers?.[seat]}
                clue={clues.some((clue) => clue.move === number && clue.seat === seat)}
              />
            ))}
          </>
        ) : (
          <td colSpan={columns.length + 1}>
            <Deed move={move} name={nameOf(scene, move.seat)} late={late} />
          </td>
        )}
      </tr>
    );
  });

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={box} class="answers" aria-label={words.answers} tabIndex={0}>
      {rows.length ? (
        <table class={`for-${columns.length}`}>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{words.question}</span>
                <CodesLeft scene={scene} />
              </th>
              {columns.map((seat) => (
                <th key={seat} scope="col" aria-label={nameOf(scene, seat)}>
                  <span class="name" dir="auto" style={{ "--seat": scene.sitters[seat]?.color }}>
                    {scene.sitters[seat]?.short}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      ) : (
        <p class="hint">{advice}</p>
      )}
    </section>
  );
}

function Cell({ answer, clue }: { answer: Answer | undefined; clue: boolean }) {
  if (answer === undefined) {
    return (
      <td>
        <span class="unseen">{words.notAsked}</span>
      </td>
    );
  }
  const text = typeof answer === "number" ? <Numeral value={answer} /> : answerText(answer);
  return <td class={isNone(answer) ? "none" : "said"}>{clue ? <mark>{text}</mark> : text}</td>;
}
