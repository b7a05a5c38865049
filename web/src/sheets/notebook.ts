import { TILES } from "../backend/generated/catalog";
import type { Sheet, Slot } from "../backend/generated/types";
import { colorOf, numberOf } from "../ui/pieces/Tile";
import { toggled } from "../ui/pieces/TileGrid";
import { Editor } from "./editor";

export const BLANK_SHEET: Sheet = { rows: {}, crossed: [] };
export const BLANK_SLOT: Slot = { numbers: [], colors: [], tile: null };
export const TARGET = "target";

/** A player's own marks on the note sheet. */
export class Notebook extends Editor<Sheet> {
  slot(row: string, at: number): Slot {
    return this.value.rows[row]?.[at] ?? BLANK_SLOT;
  }

  mark(row: string, at: number, change: Partial<Slot>): void {
    const { rows } = this.value;
    const length = Math.max(at + 1, rows[row]?.length ?? 0);
    const slots = Array.from({ length }, (_, other) => this.slot(row, other));
    slots[at] = { ...this.slot(row, at), ...change };
    this.change({ rows: { ...rows, [row]: slots } });
  }

  /** Cross tiles out, or rub out their crosses. */
  cross(...indexes: number[]): void {
    this.change({ crossed: indexes.reduce(toggled, this.value.crossed) });
  }
}

/** The one tile that a slot's marks and the help leave, if there is just one. */
export function soleTile({ tile, numbers, colors }: Slot, help: string[] = []): Slot["tile"] {
  const left = TILES.filter(
    (each) =>
      (!numbers.length || numbers.includes(numberOf(each))) &&
      (!colors.length || colors.includes(colorOf(each))) &&
      (!help.length || help.includes(each)),
  );
  return tile ?? (new Set(left).size === 1 ? (left[0] ?? null) : null);
}
