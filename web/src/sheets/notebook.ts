import { computed, signal } from "@preact/signals";
import { TILES } from "../backend/generated/catalog";
import type { Sheet, Slot } from "../backend/generated/types";
import { colorOf, numberOf } from "../ui/pieces/Tile";
import { toggled } from "../ui/pieces/TileGrid";

export const BLANK_SHEET: Sheet = { rows: {}, crossed: [] };
export const BLANK_SLOT: Slot = { numbers: [], colors: [], tile: null };
export const TARGET = "target";

/** A player's own marks, with undo. It takes no marks until its sheet has been opened. */
export class Notebook {
  private readonly pages = signal<Sheet[]>([]);
  readonly sheet = computed(() => this.pages.value[0] ?? BLANK_SHEET);
  readonly canUndo = computed(() => this.pages.value.length > 1);
  readonly ready = computed(() => this.pages.value.length > 0);

  constructor(
    sheet: Sheet | null,
    private readonly onChange?: (sheet: Sheet) => void,
  ) {
    if (sheet) this.open(sheet);
  }

  open(sheet: Sheet): void {
    this.pages.value = [sheet];
  }

  slot(row: string, at: number): Slot {
    return this.sheet.value.rows[row]?.[at] ?? BLANK_SLOT;
  }

  mark(row: string, at: number, change: Partial<Slot>): void {
    const sheet = this.sheet.value;
    const length = Math.max(at + 1, sheet.rows[row]?.length ?? 0);
    const slots = Array.from({ length }, (_, other) => this.slot(row, other));
    slots[at] = { ...this.slot(row, at), ...change };
    this.turnTo([{ ...sheet, rows: { ...sheet.rows, [row]: slots } }, ...this.pages.value]);
  }

  /** Cross tiles out, or rub out their crosses. */
  cross(...indexes: number[]): void {
    const sheet = this.sheet.value;
    const crossed = indexes.reduce(toggled, sheet.crossed);
    this.turnTo([{ ...sheet, crossed }, ...this.pages.value]);
  }

  undo(): void {
    if (this.canUndo.value) this.turnTo(this.pages.value.slice(1));
  }

  private turnTo(pages: Sheet[]): void {
    if (!this.ready.value) return;
    this.pages.value = pages;
    this.onChange?.(this.sheet.value);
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
