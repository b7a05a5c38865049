import type { Sheet } from "../../src/backend/generated/types";
import type { Notebook } from "../../src/sheets/notebook";
import { toggled } from "../../src/ui/pieces/indexes";

/** Repeatable rolls, each from 0 to one less than `sides`. */
export function dice(seed: number): (sides: number) => number {
  let state = seed * 7919 + 1;
  return (sides) => {
    state = (state * 48271) % 2147483647;
    return state % sides;
  };
}

/** Write a mark or rub it out. There are few to choose from, so that histories meet. */
export function toggle(notebook: Notebook, roll: (sides: number) => number): void {
  const [row, at] = [roll(2) ? "target" : "1", roll(3)];
  const { numbers, colors, tile } = notebook.slot(row, at);
  const kind = roll(4);
  if (kind === 0) notebook.cross(roll(4));
  if (kind === 1) notebook.mark(row, at, { numbers: toggled(numbers, roll(3)) });
  if (kind === 2) notebook.mark(row, at, { colors: toggled(colors, roll(2) ? "b" : "w") });
  if (kind === 3) notebook.mark(row, at, { tile: tile ? null : "5g" });
}

export function marksOn({ rows, crossed }: Sheet): string[] {
  const written = Object.entries(rows).flatMap(([row, slots]) =>
    slots.flatMap(({ numbers, colors, tile }, at) =>
      [...numbers, ...colors, ...(tile ? [tile] : [])].map((mark) => `${row} ${at} ${mark}`),
    ),
  );
  return [...written, ...crossed.map((index) => `crossed ${index}`)].sort();
}
