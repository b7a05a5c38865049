import { batch, computed, signal } from "@preact/signals";
import { TILES } from "../../backend/generated/catalog";
import type { SheetCase, Slot } from "../../backend/generated/types";
import { changedCell, nextCell, settledCells, slotsWith, withCell } from "../../sheets/cases";
import { BLANK_SHEET, BLANK_SLOT, type Notebook, type RowKey } from "../../sheets/notebook";
import { type Draft, resumed, settledTiles, type Written } from "../../sheets/settle";
import { toggled } from "../../ui/pieces/indexes";
import { numberOf, tilesOf } from "../../ui/pieces/Tile";
import type { Scene } from "../scene";

export type Tool = "maybe" | "sure" | "holds";

type Cursor =
  | { mode: "idle" | "declaring" }
  | { mode: "marking"; row: RowKey; at: number }
  // Past the last position, the next tile starts a new case.
  | { mode: "case"; id: string; at: number };

const IDLE: Cursor = { mode: "idle" };
/** The picks on each named sheet. They outlast a visit to another screen. */
const drafts = new Map<string, Draft | undefined>();

/** Where the player is writing, and so what a tap on the strip does. */
export class Pen {
  readonly tool = signal<Tool>("maybe");
  /** Whether a case takes a tile's color with its number. */
  readonly colored = signal(false);
  /** The move whose answers light their tiles. */
  readonly lit = signal<number | null>(null);
  readonly stage = signal<"picking" | "overfull" | "confirming">("picking");
  readonly strip: { current: HTMLDivElement | null } = { current: null };
  private opener: HTMLElement | null = null;
  private readonly draft = signal<Draft | undefined>(undefined);
  private readonly placed = signal(IDLE);
  private readonly shown = computed(() => {
    const cursor = this.placed.value;
    // An undo or another tab may take the open case away.
    const gone = cursor.mode === "case" && !this.notebook?.cases.some(({ id }) => id === cursor.id);
    return gone ? IDLE : cursor;
  });
  /** Apart from the sheet, so that other marks don't draw the answers again. */
  readonly ticked = computed(() => this.notebook?.value.ticked);
  readonly cases = computed(() => this.notebook?.value.cases);
  private readonly shownMode = computed(() => this.shown.value.mode);

  constructor(
    public scene: Scene,
    readonly notebook: Notebook | null,
  ) {
    if (notebook?.name) this.draft.value = drafts.get(notebook.name);
  }

  /** Whether the sheet takes marks. */
  get writes(): boolean {
    return this.notebook !== null && !this.scene.view.over;
  }

  get mode(): Cursor["mode"] {
    return this.writes ? this.shownMode.value : "idle";
  }

  get cursor(): Cursor {
    return this.writes ? this.shown.value : IDLE;
  }

  get written(): Written {
    const { help, length, view } = this.scene;
    const hand = view.hand ? tilesOf(view.hand) : [];
    return { sheet: this.notebook?.value ?? BLANK_SHEET, help, hand, length };
  }

  get slot(): Slot {
    const { cursor } = this;
    return (cursor.mode === "marking" && this.notebook?.slot(cursor.row, cursor.at)) || BLANK_SLOT;
  }

  get case(): SheetCase | undefined {
    const { cursor } = this;
    return this.notebook?.cases.find(({ id }) => cursor.mode === "case" && id === cursor.id);
  }

  get picked(): number[] {
    return this.draft.value?.picked ?? [];
  }

  close = (): void => {
    this.placed.value = IDLE;
  };

  focusStrip(index: number): void {
    const tile = this.strip.current?.querySelector<HTMLElement>(`[data-index="${index}"]`);
    tile?.focus({ preventScroll: true });
  }

  /** Once the tools are closed, a keyboard goes on from what opened them. */
  returnFocus(): void {
    const focused = document.activeElement;
    if (focused !== document.body && !this.strip.current?.contains(focused)) return;
    if (this.opener?.isConnected) this.opener.focus({ preventScroll: true });
    else this.focusStrip(0);
  }

  /** A tap on a tile of the strip, by its index. */
  tap(index: number): void {
    const { cursor, notebook } = this;
    const tile = TILES[index];
    if (!tile) return;
    if (cursor.mode === "declaring") this.pick(index);
    else if (cursor.mode === "case") this.fill(this.colored.value ? tile : tile.charAt(0));
    else if (cursor.mode !== "marking") notebook?.cross(index);
    else if (this.tool.value === "holds") notebook?.hold(index, cursor.row);
    else if (this.tool.value === "sure") this.mark({ tile });
    else this.pencil(numberOf(tile));
  }

  light(move: number): void {
    this.lit.value = this.lit.value === move ? null : move;
  }

  undo(): void {
    const { notebook, case: open } = this;
    const before = notebook?.cases ?? [];
    batch(() => {
      notebook?.undo();
      if (!open) return;
      const cell = changedCell(before, notebook?.cases ?? []);
      if (cell) this.openCase(cell.id, cell.at);
      else if (!this.case) this.leave(before, open.id);
    });
  }

  openSlot(row: RowKey, at: number, tool?: Tool): void {
    const pointed = this.scene.pointing?.marks?.find((mark) => mark.row === row && mark.at === at);
    if (tool) this.tool.value = tool;
    else if (pointed?.tiles.length === 1) this.tool.value = "sure";
    else if (this.tool.value === "holds") this.tool.value = "maybe";
    this.place({ mode: "marking", row, at });
  }

  mark(change: Partial<Slot>): void {
    const { cursor } = this;
    if (cursor.mode === "marking") this.notebook?.mark(cursor.row, cursor.at, change);
  }

  pencil(number: number): void {
    const { numbers, tile } = this.slot;
    // Under a settled tile, the tap must not rub out a mark that couldn't be seen.
    const stays = tile && numbers.includes(number);
    this.mark({ numbers: stays ? numbers : toggled(numbers, number), tile: null });
  }

  openCase(id: string, at: number): void {
    this.place({ mode: "case", id, at });
  }

  addCase(row: RowKey): void {
    const cells = settledCells(this.written, row);
    const id = this.notebook?.addCase(row, cells);
    if (id) this.openCase(id, this.firstOpenCell(row, cells));
  }

  copyCase({ id, row, cells }: SheetCase): void {
    const copy = this.notebook?.addCase(row, cells, id);
    if (copy) this.openCase(copy, this.firstOpenCell(row, cells));
  }

  deleteCase({ id }: SheetCase): void {
    this.notebook?.deleteCase(id);
    this.close();
  }

  takeCase(taken: SheetCase): void {
    this.notebook?.markRow(taken.row, slotsWith(this.written, taken));
  }

  /** Write a cell, or leave a gap, and move on. */
  fill(cell?: string): void {
    const { cursor, case: open, notebook } = this;
    if (cursor.mode !== "case" || !open) return;
    const { length } = this.scene;
    const settled = settledCells(this.written, open.row);
    const fresh = cursor.at >= length;
    const at = fresh ? this.firstOpenCell(open.row, settled) : cursor.at;
    const cells = withCell(fresh ? settled : open.cells, at, cell);
    batch(() => {
      const id = fresh ? notebook?.addCase(open.row, cells, open.id) : open.id;
      if (!fresh) notebook?.editCase(open.id, { cells });
      if (id) this.openCase(id, nextCell(cells, settled, at, length));
    });
  }

  /** Rub out the cell before the cursor, and go there. */
  backspace(): void {
    const { cursor, case: open } = this;
    if (cursor.mode !== "case" || !open) return;
    const at = Math.max(cursor.at - 1, 0);
    this.notebook?.editCase(open.id, { cells: withCell(open.cells, at) });
    this.openCase(open.id, at);
  }

  /** Start or go on picking a code. */
  declare = (): void => {
    this.startDeclaring(resumed(this.draft.value, settledTiles(this.written), this.scene.length));
  };

  declareCase(chosen: SheetCase): void {
    const { written } = this;
    const picked = settledTiles(written, slotsWith(written, chosen));
    this.startDeclaring({ picked, settled: settledTiles(written) });
  }

  /** The code has been declared, so the next one starts afresh. */
  declared(): void {
    this.close();
    this.keep(undefined);
  }

  private startDeclaring(draft: Draft): void {
    this.keep(draft);
    this.stage.value = "picking";
    this.place({ mode: "declaring" });
    this.focusStrip(0);
  }

  private place(cursor: Cursor): void {
    const focused = document.activeElement as HTMLElement | null;
    if (!focused?.closest(".strip, .pen-tools")) this.opener = focused;
    this.placed.value = cursor;
  }

  private pick(index: number): void {
    const picked = toggled(this.picked, index);
    const fits = picked.length <= this.scene.length;
    this.stage.value = fits ? "picking" : "overfull";
    if (fits) this.keep({ picked, settled: this.draft.value?.settled ?? [] });
  }

  private keep(draft: Draft | undefined): void {
    this.draft.value = draft;
    if (this.notebook?.name) drafts.set(this.notebook.name, draft);
  }

  private firstOpenCell(row: RowKey, cells: SheetCase["cells"]): number {
    const { length } = this.scene;
    return nextCell(cells, settledCells(this.written, row), -1, length) % length;
  }

  /** Go from a case that is no more to the end of the one above it. */
  private leave(cases: SheetCase[], id: string): void {
    const above = cases[cases.findIndex((one) => one.id === id) - 1];
    if (above) this.openCase(above.id, this.scene.length);
    else this.close();
  }
}

export interface PenProps {
  scene: Scene;
  pen: Pen;
}
