import type { SeenMove } from "../../../backend/generated/types";
import { answerSaid, questionName } from "../../../ui/pieces/questions";
import type { Scene } from "../../scene";
import { lines } from "../birds/lines";

export interface Speech {
  /** The number of the move that it belongs to, or -1 for a greeting. */
  move: number;
  text: string;
  answer?: string;
}

/** A seat's answer to the question asked in that move. */
export function answerIn(moves: SeenMove[], move: number, seat: number): Speech | null {
  const { ask, answers } = moves[move] ?? {};
  const answer = answers?.[seat];
  if (!ask || answer === undefined) return null;
  return { move, text: questionName(ask), answer: answerSaid(answer) };
}

export function latest(moves: SeenMove[], fits: (move: SeenMove) => unknown): number {
  return moves.map((move) => Boolean(fits(move))).lastIndexOf(true);
}

/** What a lone rival has said: their latest answer, or else their question, or else hello. */
export function speechOf({ view: { moves }, sitters }: Scene, seat: number): Speech | null {
  const answered = latest(moves, (move) => move.answers?.[seat] !== undefined);
  if (answered >= 0) return answerIn(moves, answered, seat);
  const asked = latest(moves, (move) => move.ask);
  const question = moves[asked]?.ask;
  if (question) return { move: asked, text: questionName(question) };
  const bird = sitters[seat]?.bird;
  return bird ? { move: -1, text: lines[bird].hello } : null;
}

/** A bird's remark on a wrong declaration. It knows only whose that was. */
export function remarkOnMiss({ sitters, view }: Scene, missed: number) {
  const seated = sitters.slice(0, view.players);
  const speaker = seated[missed]?.bird ? seated[missed] : seated.find((sitter) => sitter.bird);
  if (!speaker?.bird) return null;
  return { speaker, text: lines[speaker.bird][speaker === seated[missed] ? "oops" : "tease"] };
}
