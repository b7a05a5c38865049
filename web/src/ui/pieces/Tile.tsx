import { n } from "../../app/bilingual";
import { common } from "../../app/words";
import { POSITIONS } from "../../backend/generated/catalog";

export type Color = "b" | "g" | "w";

export const tilesOf = (code: string): string[] => code.split(" ");
export const colorOf = (tile: string): Color => tile.charAt(1) as Color;
export const numberOf = (tile: string): number => Number(tile.charAt(0));
export const tileName = (tile: string): string => `${n(numberOf(tile))} ${common[colorOf(tile)]}`;

/** A tile's picture, face down without a tile. Whatever holds it supplies the name. */
export function TileFace({ tile }: { tile?: string | null }) {
  return (
    <span class={`tile ${tile ? colorOf(tile) : "back"}`} aria-hidden="true">
      {tile && n(numberOf(tile))}
    </span>
  );
}

interface CodeProps {
  /** Tiles as in `0b 3w`; a `?` lies face down. */
  code: string;
  size?: "tiny" | "small" | "large";
  lettered?: boolean;
}

/** A row of tiles, left to right in every language. */
export function CodeRow({ code, size = "small", lettered }: CodeProps) {
  return (
    <span class={`code ${size}`} dir="ltr">
      {tilesOf(code).map((tile, at) => (
        <span
          key={POSITIONS[at]}
          role="img"
          aria-label={`${POSITIONS[at]}: ${tile === "?" ? common.hiddenTile : tileName(tile)}`}
        >
          {lettered && <span class="letter">{POSITIONS[at]}</span>}
          <TileFace tile={tile === "?" ? null : tile} />
        </span>
      ))}
    </span>
  );
}
