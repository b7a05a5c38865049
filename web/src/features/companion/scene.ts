import { common } from "../../app/words";
import type { CompanionSheet, Help } from "../../backend/generated/types";
import type { Scene } from "../../board/scene";
import { looks } from "../../board/seats";
import { lengthFor, opponentName } from "./pad";

/** A sheet as the table's parts take it. Its owner has seat 0, and it knows nothing of turns. */
export function sceneOf(sheet: CompanionSheet, help: Help | null): Scene {
  const names = [common.you, ...sheet.names.map((_, who) => opponentName(sheet, who))];
  return {
    view: {
      seat: 0,
      hand: sheet.hand,
      players: sheet.players,
      rules: "first-wins",
      turn: null,
      over: false,
      winners: [],
      out: [],
      last_turn: false,
      ending: null,
      face_up: [],
      shown: [],
      cards_left: 0,
      moves: [],
      center: null,
      hands: null,
    },
    sitters: looks(
      names.map((name) => ({ name, bot: null })),
      names,
    ),
    length: lengthFor(sheet.players),
    help,
  };
}
