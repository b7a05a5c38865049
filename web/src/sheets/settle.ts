import { TILES } from "../backend/generated/catalog";
import type { Help, Sheet, Slot } from "../backend/generated/types";
import { indexesOf } from "../ui/pieces/indexes";
import { colorOf, numberOf } from "../ui/pieces/Tile";
import { BLANK_SLOT, type RowKey, TARGET } from "./notebook";

// Tiles are indexes into TILES here, which tells the two 5s apart.
const ALL = [...TILES.keys()];
const tileAt = (index: number): string => TILES[index] ?? "";

/** All that is written down for one reader. */
export interface Written {
  sheet: Sheet;
  help?: Help | null;
  /** The reader's own tiles. */
  hand: string[];
  length: number;
}

export interface Holder {
  row: RowKey;
  byHelp: boolean;
}

export function slotsOf({ sheet, length }: Written, row: RowKey): Slot[] {
  return Array.from({ length }, (_, at) => sheet.rows[row]?.[at] ?? BLANK_SLOT);
}

/** Who holds which tile: as marked on the strip, as settled in a slot, or as the help says. */
export function holdersOf({ sheet, help, hand }: Written): Map<number, Holder> {
  const holders = new Map<number, Holder>();
  for (const [index, row] of Object.entries(sheet.holders ?? {}))
    if (row) holders.set(Number(index), { row, byHelp: false });
  const own = indexesOf(hand);

  function place(row: RowKey, tiles: string[], byHelp: boolean) {
    const counted = new Set<number>();
    for (const tile of tiles) {
      const copies = ALL.filter((index) => tileAt(index) === tile && !counted.has(index));
      const free = copies.filter((copy) => !holders.has(copy) && !own.includes(copy));
      const index =
        copies.find((copy) => holders.get(copy)?.row === row) ??
        // Of the two 5s, a crossed one is a player's and the other the target's.
        free.find((copy) => sheet.crossed.includes(copy) !== (row === TARGET)) ??
        free[0];
      if (index === undefined) continue;
      counted.add(index);
      if (!holders.has(index)) holders.set(index, { row, byHelp });
    }
  }
  for (const [row, slots] of Object.entries(sheet.rows)) {
    const tiles = slots.flatMap((slot) => slot.tile ?? []);
    place(row as RowKey, tiles, false);
  }
  for (const [row, slots] of Object.entries(help?.rows ?? {}))
    place(row as RowKey, slots.filter((tiles) => tiles.length === 1).flat(), true);
  return holders;
}

/** The tiles that nothing on the strip keeps out of a row. Crosses speak of the target only. */
function freeFor(written: Written, row: RowKey): number[] {
  const { sheet, help } = written;
  const holders = holdersOf(written);
  const crossed = row === TARGET ? [...sheet.crossed, ...indexesOf(help?.crossed ?? [])] : [];
  return ALL.filter(
    (index) => !crossed.includes(index) && (holders.get(index)?.row ?? row) === row,
  );
}

function allows({ tile, numbers, colors }: Slot, other: string): boolean {
  if (tile) return other === tile;
  return (
    (!numbers.length || numbers.includes(numberOf(other))) &&
    (!colors.length || colors.includes(colorOf(other)))
  );
}

/** The tiles left for each slot. Where the marks contradict the rest, the marks stand. */
export function tilesLeft(
  written: Written,
  row: RowKey,
  slots = slotsOf(written, row),
): number[][] {
  const free = freeFor(written, row);
  const narrow = (tiles: number[], keep: (index: number) => boolean) =>
    tiles.some(keep) ? tiles.filter(keep) : tiles;
  let left = slots.map((slot, at) => {
    const help = written.help?.rows[row]?.[at] ?? [];
    const marked = ALL.filter((index) => allows(slot, tileAt(index)));
    const helped = narrow(marked, (index) => help.includes(tileAt(index)));
    return narrow(helped, (index) => free.includes(index));
  });
  // Each round may settle a slot, which takes its tile from the others.
  for (const _ of slots) {
    const before = left;
    const taken = before.filter((tiles) => tiles.length === 1).flat();
    left = before.map((tiles, at) => {
      const within = [...before.keys()].filter((other) =>
        before[other]?.every((index) => tiles.includes(index)),
      );
      // As many slots as tiles share them in the order of the strip.
      if (within.length === tiles.length) return [tiles[within.indexOf(at)] as number];
      return narrow(tiles, (index) => !taken.includes(index));
    });
  }
  return left;
}

/** The tile of a slot that has only one left. Two 5s are one. */
export function onlyTile(left: number[]): number | undefined {
  return new Set(left.map(tileAt)).size === 1 ? left[0] : undefined;
}

/** The tiles that are settled as the target's, from which a declaration starts. */
export function settledTiles(written: Written, slots?: Slot[]): number[] {
  const inSlots = tilesLeft(written, TARGET, slots).flatMap((left) => onlyTile(left) ?? []);
  const held = [...holdersOf(written)].flatMap(([index, { row }]) =>
    row === TARGET && !slots && !inSlots.some((other) => tileAt(other) === tileAt(index))
      ? [index]
      : [],
  );
  return [...new Set([...inSlots, ...held])].slice(0, written.length);
}

/** Tiles picked for a declaration, and what was settled when they were. */
export interface Draft {
  picked: number[];
  settled: number[];
}

/** The picks, brought up to date with what has been settled or unsettled since. */
export function resumed(draft: Draft | undefined, settled: number[], length: number): Draft {
  const { picked = [], settled: before = [] } = draft ?? {};
  const kept = picked.filter((index) => settled.includes(index) || !before.includes(index));
  const added = settled.filter((index) => !before.includes(index));
  return { picked: [...new Set([...kept, ...added])].slice(0, length), settled };
}
