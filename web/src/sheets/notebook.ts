import { MAX_CASES, TILES } from "../backend/generated/catalog";
import type { Sheet, SheetCase, Slot } from "../backend/generated/types";
import { toggled } from "../ui/pieces/indexes";
import { colorOf, numberOf } from "../ui/pieces/Tile";
import { Editor } from "./editor";

export const BLANK_SHEET: Sheet = { rows: {}, crossed: [] };
export const BLANK_SLOT: Slot = { numbers: [], colors: [], tile: null };
export const TARGET = "target";

/** Whose hand: the target's, or a seat's by its number. */
export type RowKey = SheetCase["row"];

/**
 * A sheet as the server takes it. Every field is there, since one left out would stay as stored.
 * Cases that a merge brought beyond the limit wait in this browser until there is room.
 */
export function sendable({ cases = [], ticked = [], holders = {}, ...marks }: Sheet): Sheet {
  return { ...marks, cases: cases.slice(0, MAX_CASES), ticked, holders };
}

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

  /** Tick a move's answers off, or take the tick back. */
  tick(move: number): void {
    this.change({ ticked: toggled(this.value.ticked ?? [], move) });
  }

  /** Say who holds a tile, or take that back. */
  hold(index: number, row: RowKey): void {
    const { [index]: before, ...others } = this.value.holders ?? {};
    this.change({ holders: before === row ? others : { ...others, [index]: row } });
  }

  get cases(): SheetCase[] {
    return this.value.cases ?? [];
  }

  /** Add a case below another, or at the end. Returns its id, or null if the sheet is full. */
  addCase(row: RowKey, cells: SheetCase["cells"], below?: string): string | null {
    const cases = [...this.cases];
    if (cases.length >= MAX_CASES) return null;
    const id = Math.floor(Math.random() * 36 ** 8).toString(36);
    const at = cases.findIndex((other) => other.id === below) + 1 || cases.length;
    cases.splice(at, 0, { id, row, cells, struck: false });
    this.change({ cases });
    return id;
  }

  editCase(id: string, change: Partial<SheetCase>): void {
    this.change({ cases: this.cases.map((one) => (one.id === id ? { ...one, ...change } : one)) });
  }

  deleteCase(id: string): void {
    this.change({ cases: this.cases.filter((one) => one.id !== id) });
  }

  /** Write a whole row in one step. */
  markRow(row: RowKey, slots: Slot[]): void {
    this.change({ rows: { ...this.value.rows, [row]: slots } });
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
