import { POSITIONS, TILES } from "../../backend/generated/catalog";
import type { Advice, Mark, SheetCase } from "../../backend/generated/types";
import { scratch } from "../../sheets/editor";
import { BLANK_SLOT, Notebook, type RowKey, soleTile } from "../../sheets/notebook";
import { colorOf, numberOf, tilesOf } from "../../ui/pieces/Tile";

const places = (mark: Mark) =>
  [...TILES.keys()].filter((at) => mark.tiles.includes(TILES[at] ?? ""));
const crossed = (notebook: Notebook) => (at: number) => notebook.value.crossed.includes(at);

/** Put the coach's mark on the sheet, keeping the pencil marks that agree with it. */
export function write(notebook: Notebook, mark: Mark): void {
  const { row, at, tiles } = mark;
  if (at === null) {
    notebook.cross(...places(mark).filter((place) => !crossed(notebook)(place)));
    return;
  }
  const slot = notebook.slot(row, at);
  const colors = [...new Set(tiles.map(colorOf))];
  const numbers = [...new Set(tiles.map(numberOf))].filter(
    (number) => !slot.numbers.length || slot.numbers.includes(number),
  );
  const tile = soleTile({ ...slot, tile: null }, tiles);
  notebook.mark(row, at, tile ? { tile } : colors.length === 1 ? { colors } : { numbers });
}

type Step = Pick<Advice, "marks" | "cases" | "cases_of">;

/** Write a hint's marks and its open cases, as one step to undo. */
export function writeAll(notebook: Notebook, { marks, cases, cases_of }: Step): void {
  const draft = new Notebook(scratch(notebook.value));
  for (const mark of marks) write(draft, mark);
  const row = cases_of as RowKey;
  const open = cases.filter((one) => one.fits).map((one) => cellsOf(one.row));
  for (const { id, row: its, cells, struck } of draft.cases) {
    const unlisted = its === row && open.length > 0 && !open.some((one) => agree(one, cells));
    const broken = marks.some((mark) => mark.row === its && breaks(cells, mark));
    if (!struck && (unlisted || broken)) draft.editCase(id, { struck: true });
  }
  // A single case is in the slots already.
  for (const cells of open.length > 1 ? open : []) {
    const there = draft.cases.some((one) => one.row === row && agree(one.cells, cells, true));
    if (!there) draft.addCase(row, cells);
  }
  notebook.change(draft.value);
}

type Cells = SheetCase["cells"];

const cellsOf = (row: string): Cells =>
  Object.fromEntries(
    tilesOf(row).flatMap((sign, at) => (sign === "?" ? [] : [[POSITIONS[at], sign]])),
  );

/** Whether two cases could be one code. With `filled`, they have their gaps in the same places. */
function agree(one: Cells, other: Cells, filled = false): boolean {
  return POSITIONS.every((position) => {
    const [a = "", b = ""] = [one[position], other[position]];
    if (filled && !a !== !b) return false;
    return a.startsWith(b) || b.startsWith(a);
  });
}

function breaks(cells: Cells, { at, tiles }: Mark): boolean {
  const meant = (cell: string) => TILES.filter((tile) => tile.startsWith(cell));
  if (at === null)
    return Object.values(cells).some((cell) => meant(cell).every((tile) => tiles.includes(tile)));
  return !meant(cells[POSITIONS[at] ?? ""] ?? "").some((tile) => tiles.includes(tile));
}

export function rubOut(notebook: Notebook, mark: Mark): void {
  if (mark.at === null) notebook.cross(...places(mark).filter(crossed(notebook)));
  else notebook.mark(mark.row, mark.at, BLANK_SLOT);
}

/** Whether a settled tile or a cross is on the sheet. */
export function isWritten(notebook: Notebook, mark: Mark): boolean {
  if (mark.at === null) return places(mark).every(crossed(notebook));
  return notebook.slot(mark.row, mark.at).tile === mark.tiles[0];
}
