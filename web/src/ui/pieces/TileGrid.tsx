import { TILES } from "../../backend/generated/catalog";
import { Arrows } from "../controls/Arrows";
import { TileFace, tileName } from "./Tile";

/** The black tiles above the white ones, as indexes into TILES. */
const ORDER = [0, 1].flatMap((row) => [...TILES.keys()].filter((index) => index % 2 === row));

interface Props {
  label: string;
  /** How a pressed tile looks: crossed out, or picked. */
  mode: "cross" | "pick";
  pressed: (index: number) => boolean;
  /** A tile that is known to be elsewhere, and the words that say so. */
  faded?: (index: number) => string | null;
  /** Tiles that the coach points at. */
  lit?: string[];
  /** Left out where the tiles are only to be read. */
  onTap?: (index: number) => void;
}

/** All twenty tiles, as buttons. */
export function TileGrid({ label, mode, pressed, faded, lit, onTap }: Props) {
  return (
    <Arrows label={label} class={`tile-grid ${mode}`} columns={TILES.length / 2}>
      {ORDER.map((index) => {
        const tile = TILES[index] as string;
        const why = faded?.(index);
        return (
          <button
            key={index}
            type="button"
            class={`${why ? "faded" : ""} ${lit?.includes(tile) ? "lit" : ""}`}
            data-tile={tile}
            aria-label={why ? `${tileName(tile)} (${why})` : tileName(tile)}
            aria-pressed={pressed(index)}
            disabled={!onTap}
            onClick={() => onTap?.(index)}
          >
            <TileFace tile={tile} />
          </button>
        );
      })}
    </Arrows>
  );
}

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
