import { TILES } from "../../backend/generated/catalog";
import type { LessonStep, Mark, MoveBody, Sheet, Slot } from "../../backend/generated/types";
import { write } from "../../board/speech/marks";
import { scratch } from "../../sheets/editor";
import { same } from "../../sheets/merge";
import { BLANK_SHEET, BLANK_SLOT, Notebook, soleTile } from "../../sheets/notebook";
import { cardOf } from "../../ui/pieces/questions";
import { colorOf, numberOf } from "../../ui/pieces/Tile";

/** How a tap differs from what the step asks for. Each has its words. */
export type Slip =
  | "wrongCard"
  | "wrongNumber"
  | "wrongCode"
  | "wrongTile"
  | "wrongSlot"
  | "onlyPencilled"
  | "slotFirst"
  | "closeTools"
  | "noCases"
  | "noMarkNow"
  | "noCardNow"
  | "noCodeNow";

/** `done` ends the step, and `harmless` needs no response. */
export type Outcome = "done" | "harmless" | Slip;
export type Task = Pick<LessonStep, "move" | "mark">;

export function checkMove({ move }: Task, made: MoveBody): Outcome {
  if (!made.ask) {
    if (!move?.declare) return "noCodeNow";
    return made.declare === move.declare ? "done" : "wrongCode";
  }
  if (!move?.ask) return "noCardNow";
  if (made.ask === move.ask) return "done";
  return cardOf(made.ask) === cardOf(move.ask) ? "wrongNumber" : "wrongCard";
}

function checkSheet({ mark }: Task, before: Sheet, after: Sheet): Outcome {
  if (!same(before.cases ?? [], after.cases ?? [])) return "noCases";
  const slots = changedSlots(before, after);
  const crosses = !same(before.crossed, after.crossed);
  const holds = !same(before.holders ?? {}, after.holders ?? {});
  if (!slots.length && !crosses && !holds) return "harmless";
  if (!mark) return "noMarkNow";
  if (mark.at === null) {
    if (!crosses) return "closeTools";
    const fresh = after.crossed.filter((index) => !before.crossed.includes(index));
    const tiles = fresh.map((index) => TILES[index]);
    return same(tiles, mark.tiles) ? "done" : "wrongTile";
  }
  if (crosses) return "slotFirst";
  const [changed, another] = slots;
  if (!changed || another || changed.row !== mark.row || changed.at !== mark.at) return "wrongSlot";
  return checkSlot(mark, changed.slot);
}

function checkSlot({ tiles: [wanted = ""] }: Mark, slot: Slot): Outcome {
  if (same(slot, BLANK_SLOT)) return "harmless";
  const sole = soleTile(slot);
  if (sole) return sole === wanted ? "done" : "wrongTile";
  const agrees =
    slot.numbers.every((number) => number === numberOf(wanted)) &&
    slot.colors.every((color) => color === colorOf(wanted));
  return agrees ? "onlyPencilled" : "wrongTile";
}

function changedSlots(before: Sheet, after: Sheet) {
  return Object.entries(after.rows).flatMap(([row, slots]) =>
    slots.flatMap((slot, at) =>
      same(slot, before.rows[row]?.[at] ?? BLANK_SLOT) ? [] : [{ row, at, slot }],
    ),
  );
}

/** What the steps so far have put on the sheet. */
export function sheetAfter(steps: Task[]): Sheet {
  const notebook = new Notebook(scratch(BLANK_SHEET));
  for (const { mark } of steps) if (mark) write(notebook, mark);
  return notebook.value;
}

/** One step's sheet. It reports each mark and takes no wrong one, so a later step's words hold. */
export class CheckedNotebook extends Notebook {
  constructor(
    sheet: Sheet,
    private readonly task: Task,
    private readonly report: (outcome: Outcome) => void,
  ) {
    super(scratch(sheet));
  }

  override change(fields: Partial<Sheet>): void {
    const outcome = checkSheet(this.task, this.value, { ...this.value, ...fields });
    if (outcome === "done" || outcome === "harmless" || outcome === "onlyPencilled")
      super.change(fields);
    this.report(outcome);
  }
}
