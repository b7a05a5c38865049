import type { SeatView, SeenMove } from "../../../src/backend/generated/types";
import type { Scene } from "../../../src/board/scene";
import { looks } from "../../../src/board/seats";

export const CODE = "0b 1b 2b 3b 4b";
export const ask = (seat: number): SeenMove => ({
  seat,
  ask: "sum-all",
  answers: { [1 - seat]: 20 },
});
export const declare = (seat: number, correct: boolean): SeenMove => ({
  seat,
  declare: CODE,
  correct,
});

/** Sara's view of a game against bots of these levels. */
export function scene(view: Partial<SeatView> = {}, bots = ["expert"]): Scene {
  const players = [{ name: "Sara", bot: null }, ...bots.map((bot) => ({ name: null, bot }))];
  return {
    length: 5,
    table: "table",
    sitters: looks(players),
    view: {
      seat: 0,
      hand: "5g 6b 7b 8b 9b",
      players: players.length,
      rules: "first-wins",
      turn: 0,
      over: false,
      winners: [],
      out: [],
      last_turn: false,
      ending: null,
      face_up: [],
      shown: [],
      cards_left: 15,
      moves: [],
      center: null,
      hands: null,
      ...view,
    },
  };
}
