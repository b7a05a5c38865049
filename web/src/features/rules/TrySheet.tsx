import { useMemo } from "preact/hooks";
import { EXAMPLE } from "../../backend/generated/catalog";
import type { Question, SeatView } from "../../backend/generated/types";
import type { Scene } from "../../board/scene";
import { youAndBirds } from "../../board/seats";
import { Hands } from "../../board/sheet/hands/Hands";
import { Paper } from "../../board/sheet/paper/Paper";
import { Strip } from "../../board/sheet/Strip";
import { Tools } from "../../board/sheet/tools/Tools";
import { usePen } from "../../board/sheet/usePen";
import { scratch } from "../../sheets/editor";
import { BLANK_SHEET, Notebook } from "../../sheets/notebook";
import type { Answer } from "../../ui/pieces/questions";
import { CodeRow, tilesOf } from "../../ui/pieces/Tile";

const HAND = "0w 3b 4w 8b 9w";
const ASKED: Question[] = ["sum-left", "where-5", "range"];

const VIEW: SeatView = {
  seat: 0,
  hand: HAND,
  players: 2,
  rules: "first-wins",
  turn: 0,
  over: false,
  winners: [],
  out: [],
  last_turn: false,
  ending: null,
  face_up: [],
  shown: [],
  cards_left: 0,
  moves: ASKED.map((ask) => ({ seat: 0, ask, answers: { 1: EXAMPLE.answers[ask] as Answer } })),
  center: null,
  hands: null,
};

/** The table's own sheet, with a few answers about the example code, to try things on. */
export function TrySheet() {
  const notebook = useMemo(() => new Notebook(scratch(BLANK_SHEET)), []);
  const scene: Scene = {
    view: VIEW,
    sitters: youAndBirds(["easy"]),
    length: tilesOf(EXAMPLE.code).length,
  };
  const pen = usePen(scene, notebook);
  return (
    <div class="try-sheet">
      <Hands scene={scene} pen={pen} />
      <Paper scene={scene} pen={pen} />
      <Strip scene={scene} pen={pen} />
      <Tools scene={scene} pen={pen} options={null} onDeclare={pen.close} />
      <CodeRow code={HAND} />
    </div>
  );
}
