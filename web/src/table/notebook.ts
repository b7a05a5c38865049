import { computed, signal } from "@preact/signals";
import type { Sheet, Slot } from "../api/types.gen";
import { toggled } from "../components/TileGrid";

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

  cross(index: number): void {
    const sheet = this.sheet.value;
    this.turnTo([{ ...sheet, crossed: toggled(sheet.crossed, index) }, ...this.pages.value]);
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
