import { TILES } from "../../backend/generated/catalog";

/** The black tiles above the white ones, as indexes into TILES. */
export const STRIP_ORDER = [0, 1].flatMap((row) =>
  [...TILES.keys()].filter((index) => index % 2 === row),
);

/** Where tiles lie in TILES. A second 5 takes the second place. */
export function indexesOf(tiles: string[]): number[] {
  const found: number[] = [];
  for (const tile of tiles) {
    const index = TILES.findIndex((other, at) => other === tile && !found.includes(at));
    if (index >= 0) found.push(index);
  }
  return found;
}

/** The code that these places in TILES spell, sorted as it would lie. */
export function codeAt(indexes: number[]): string {
  return TILES.filter((_, index) => indexes.includes(index)).join(" ");
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
