import { isolate, list } from "../app/bilingual";
import { common } from "../app/words";
import type { Help, Mark, Pointer, SeatView, SeenMove } from "../backend/generated/types";
import { indexesOf } from "../ui/pieces/indexes";
import { answerSpoken, questionName } from "../ui/pieces/questions";
import { tileName, tilesOf } from "../ui/pieces/Tile";
import type { Sitter } from "./seats";
import { words } from "./words";

/** What the table's parts draw, whether it comes from a live game or from anywhere else. */
export interface Scene {
  view: SeatView;
  sitters: Sitter[];
  /** The id of the table, if the game is played at one. */
  table?: string;
  /** Tiles in a code. */
  length: number;
  help?: Help | null;
  /** The numbers of the moves that the clock made. */
  timedOut?: number[];
  /** The seat's own answers play no part, as in a puzzle. */
  silent?: boolean;
  /** The reader only looks from this seat, so it goes by its name and not as "you". */
  guest?: boolean;
  pointing?: Pointing | null;
}

/** What the coach points at. */
export interface Pointing {
  clues?: Pointer[];
  card?: string;
  marks?: Mark[];
}

export function nameOf({ view, sitters, guest }: Scene, seat: number): string {
  return seat === view.seat && !guest ? common.you : (sitters[seat]?.name ?? "");
}

/** The other seats, in the order in which they play after this one. */
export function opponents({ view }: Scene): number[] {
  const first = view.seat === null ? 0 : view.seat + 1;
  const seats = Array.from({ length: view.players }, (_, step) => (first + step) % view.players);
  return seats.filter((seat) => seat !== view.seat);
}

export function turnText(scene: Scene): string {
  const { turn, seat } = scene.view;
  if (turn === null) return words.gameOver;
  return turn === seat ? words.yourTurn : words.turnOf(isolate(nameOf(scene, turn)));
}

/** A move in words, for those who can't see the table. */
export function narrate(scene: Scene, move: SeenMove): string {
  const who = (seat: number) => isolate(nameOf(scene, seat));
  if (move.ask) {
    const said = Object.entries(move.answers ?? {}).map(
      ([seat, answer]) => `${who(Number(seat))}: ${answerSpoken(answer)}`,
    );
    return `${who(move.seat)}: ${questionName(move.ask)} — ${list(said)}.`;
  }
  if (move.correct === undefined)
    return `${who(move.seat)}: ${move.pass ? words.passed : words.resigned}.`;
  const code = move.declare
    ? `${words.declared} ${list(tilesOf(move.declare).map(tileName))}`
    : words.secret;
  return `${who(move.seat)}: ${code} — ${move.correct ? words.right : words.wrong}.`;
}

/** The help's crossed-off tiles, as indexes into TILES. */
export function crossedByHelp({ help }: Scene): number[] {
  return indexesOf(help?.crossed ?? []);
}
