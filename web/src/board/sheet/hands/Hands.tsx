import { isolate } from "../../../app/bilingual";
import { POSITIONS } from "../../../backend/generated/catalog";
import type { Slot } from "../../../backend/generated/types";
import { type RowKey, soleTile } from "../../../sheets/notebook";
import { slotsOf } from "../../../sheets/settle";
import { Arrows } from "../../../ui/controls/Arrows";
import { IconButton } from "../../../ui/Icon";
import { spokenOf } from "../paper/spans";
import type { Pen, PenProps } from "../pen";
import { words } from "../words";
import { RowMark, rowName, rowsOf, seatOf } from "./rows";
import { describeSlot, SlotFace } from "./SlotFace";

/** The hidden hands, whose face-down tiles are the slots of the sheet. */
export function Hands({ scene, pen }: PenProps) {
  const rows = rowsOf(scene);
  const several = rows.length > 1;
  return (
    <div class={`rival-hands ${several ? "several" : "one"} of-${scene.length}`} dir="ltr">
      <div class="letters" aria-hidden="true">
        {POSITIONS.slice(0, scene.length).map((letter) => (
          <span key={letter}>{letter}</span>
        ))}
      </div>
      {rows.map((row) => (
        <div key={row} class="hand-row" data-row={row}>
          {several && <Whose scene={scene} pen={pen} row={row} />}
          <Slots scene={scene} pen={pen} row={row} />
        </div>
      ))}
      {pen.writes && <Undo pen={pen} />}
    </div>
  );
}

function Undo({ pen }: { pen: Pen }) {
  const disabled = !pen.notebook?.canUndo;
  return (
    <IconButton icon="undo" label={words.undo} disabled={disabled} onClick={() => pen.undo()} />
  );
}

function Whose({ scene, pen, row }: PenProps & { row: RowKey }) {
  const seat = seatOf(scene, row);
  const { cursor } = pen;
  const open = cursor.mode === "marking" && cursor.row === row && pen.tool.value === "holds";
  const name = seat === undefined ? words.center : scene.sitters[seat]?.short;
  return (
    <button
      type="button"
      class={`whose ${seat === scene.view.turn ? "moving" : ""}`}
      aria-expanded={open}
      disabled={!pen.writes}
      onClick={(event) => {
        pen.openSlot(row, 0, "holds");
        if (!event.detail) pen.focusStrip(0);
      }}
    >
      <RowMark scene={scene} row={row} />
      <span class="unseen">{words.markHeld(isolate(rowName(scene, row)))}</span>
      <span class="name" dir="auto" aria-hidden="true">
        {name}
      </span>
    </button>
  );
}

function Slots({ scene, pen, row }: PenProps & { row: RowKey }) {
  const { cursor } = pen;
  const marking = cursor.mode === "marking" && cursor.row === row && pen.tool.value !== "holds";
  const move = scene.view.moves[pen.lit.value ?? -1];
  const answer = move?.answers?.[seatOf(scene, row) ?? -1];
  const lit = [
    ...(move?.ask && answer !== undefined ? spokenOf(move.ask, answer, scene.length) : []),
    ...(scene.pointing?.marks ?? []).filter((mark) => mark.row === row).map((mark) => mark.at),
  ];
  return (
    <Arrows label={rowName(scene, row)} class="slots">
      {slotsOf(pen.written, row).map((marks, at) => (
        <SlotButton
          key={POSITIONS[at]}
          pen={pen}
          row={row}
          at={at}
          marks={marks}
          help={scene.help?.rows[row]?.[at]}
          open={marking && cursor.at === at}
          lit={lit.includes(at)}
          disabled={!pen.writes}
        />
      ))}
    </Arrows>
  );
}

interface SlotProps {
  pen: Pen;
  row: RowKey;
  at: number;
  marks: Slot;
  help?: string[];
  open: boolean;
  lit: boolean;
  disabled: boolean;
}

function SlotButton({ pen, row, at, marks, help = [], open, lit, disabled }: SlotProps) {
  // While it is open, more marks may follow the first.
  const slot = open ? marks : { ...marks, tile: soleTile(marks) };
  return (
    <button
      type="button"
      class={lit ? "lit" : undefined}
      disabled={disabled}
      aria-expanded={open}
      onClick={(event) => {
        pen.openSlot(row, at);
        // A key pressed it, and the strip is many tab stops away.
        if (!event.detail) pen.focusStrip(0);
      }}
    >
      <span class="unseen">{`${POSITIONS[at]}: ${describeSlot(slot, help)}`}</span>
      <SlotFace slot={slot} help={help} />
    </button>
  );
}
