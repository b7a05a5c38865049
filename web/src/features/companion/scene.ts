import { common } from "../../app/words";
import type { CompanionSheet, Help } from "../../backend/generated/types";
import type { Scene } from "../../board/scene";
import { looks } from "../../board/seats";
import { lengthFor, opponentName } from "./pad";
import { words } from "./words";

/** A sheet as the table's parts take it. Its owner has seat 0, and it knows nothing of turns. */
export function sceneOf(sheet: CompanionSheet, help: Help | null): Scene {
  const names = [common.you, ...sheet.names.map((_, who) => opponentName(sheet, who))];
  const sitters = looks(
    names.map((name) => ({ name, bot: null })),
    names,
  ).map((sitter, seat) =>
    // Cut like any name, it would lose its number.
    sitter.name === words.opponent(seat) ? { ...sitter, short: words.opponentShort(seat) } : sitter,
  );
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
    sitters,
    length: lengthFor(sheet.players),
    help,
  };
}
