import { TILES } from "../../backend/generated/catalog";
import type { Mark } from "../../backend/generated/types";
import { BLANK_SLOT, type Notebook, soleTile } from "../../sheets/notebook";
import { colorOf, numberOf } from "../../ui/pieces/Tile";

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

export function rubOut(notebook: Notebook, mark: Mark): void {
  if (mark.at === null) notebook.cross(...places(mark).filter(crossed(notebook)));
  else notebook.mark(mark.row, mark.at, BLANK_SLOT);
}

/** Whether a settled tile or a cross is on the sheet. */
export function isWritten(notebook: Notebook, mark: Mark): boolean {
  if (mark.at === null) return places(mark).every(crossed(notebook));
  return notebook.slot(mark.row, mark.at).tile === mark.tiles[0];
}
