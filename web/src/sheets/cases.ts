import { POSITIONS, TILES } from "../backend/generated/catalog";
import type { SheetCase, Slot } from "../backend/generated/types";
import { numberOf } from "../ui/pieces/Tile";
import { BLANK_SLOT, type RowKey } from "./notebook";
import { onlyTile, slotsOf, tilesLeft, type Written } from "./settle";

/** For each filled position, a number (`7`) or a tile (`7b`). */
export type Cells = SheetCase["cells"];

export const cellAt = (cells: Cells, at: number): string | undefined => cells[POSITIONS[at] ?? ""];
export const isTile = (cell: string): boolean => cell.length > 1;

/** The cells with one written, or made a gap. */
export function withCell(cells: Cells, at: number, cell?: string): Cells {
  const position = POSITIONS[at] ?? "";
  const { [position]: _, ...others } = cells;
  return cell ? { ...others, [position]: cell } : others;
}

/** What a new case starts from: each settled tile, and each settled number. */
export function settledCells(written: Written, row: RowKey): Cells {
  return tilesLeft(written, row).reduce((cells: Cells, left, at) => {
    const [number, another] = new Set(left.map((index) => TILES[index]?.charAt(0)));
    const tile = TILES[onlyTile(left) ?? -1];
    return withCell(cells, at, tile ?? (another ? undefined : number));
  }, {});
}

/** Where the cursor goes from a position: past the cells that are settled. `length` is the end. */
export function nextCell(cells: Cells, settled: Cells, from: number, length: number): number {
  let at = from + 1;
  while (at < length && cellAt(cells, at) && cellAt(cells, at) === cellAt(settled, at)) at++;
  return at;
}

/** A row's slots with a case taken into them. A gap leaves its slot as it is. */
export function slotsWith(written: Written, { row, cells }: SheetCase): Slot[] {
  return slotsOf(written, row).map((slot, at) => {
    const cell = cellAt(cells, at);
    if (!cell) return slot;
    if (isTile(cell)) return { ...slot, tile: cell as Slot["tile"] };
    if (slot.tile && numberOf(slot.tile) === Number(cell)) return slot;
    const [tile = null, another] = new Set(TILES.filter((one) => numberOf(one) === Number(cell)));
    if (!another) return { ...BLANK_SLOT, tile };
    return { numbers: [Number(cell)], colors: slot.colors, tile: null };
  });
}

/** The first cell in which two lists of cases differ, among the cases that both have. */
export function changedCell(before: SheetCase[], after: SheetCase[]) {
  for (const { id, cells } of after) {
    const old = before.find((one) => one.id === id)?.cells ?? cells;
    const at = POSITIONS.findIndex((position) => old[position] !== cells[position]);
    if (at >= 0) return { id, at };
  }
  return null;
}
