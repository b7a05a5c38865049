import { list, n } from "../../../app/bilingual";
import { common } from "../../../app/words";
import { TILES } from "../../../backend/generated/catalog";
import type { Slot } from "../../../backend/generated/types";
import { BLANK_SLOT } from "../../../sheets/notebook";
import { colorOf, numberOf, TileFace, tileName } from "../../../ui/pieces/Tile";
import { words } from "../words";

const NUMBERS = [...new Set(TILES.map(numberOf))];

/** A number. A Persian zero is drawn larger, or it would be a speck. */
export function Numeral({ value }: { value: number }) {
  return <span class={n(value) === "۰" ? "numeral zero" : "numeral"}>{n(value)}</span>;
}

interface Props {
  /** The player's own marks. */
  slot?: Slot;
  /** The tiles that the help leaves, or none if it says nothing. */
  help?: string[];
}

/** A face-down tile with marks on its back, or a settled one. Whatever holds it supplies the name. */
export function SlotFace({ slot = BLANK_SLOT, help = [] }: Props) {
  const { tile, numbers, colors } = slot;
  const blank = !tile && !numbers.length && !colors.length;
  const face = tile ?? (blank && help.length === 1 ? help[0] : null);
  if (face) {
    const clash = help.length > 0 && !help.includes(face);
    return (
      <span key={face} class={`face-up ${tile ? "" : "helped"} ${clash ? "clash" : ""}`}>
        <TileFace tile={face} />
      </span>
    );
  }
  const [sole, another] = new Set(help.map(numberOf));
  return (
    <span class={`face-down ${help.length ? "helped" : ""}`} aria-hidden="true">
      {blank && sole !== undefined && another === undefined ? (
        <b class="possible">
          <Numeral value={sole} />
        </b>
      ) : (
        <span class={`places ${blank && !help.length ? "empty" : ""}`}>
          {NUMBERS.map((number) => (
            <Place key={number} number={number} own={numbers.includes(number)} help={help} />
          ))}
        </span>
      )}
      <span class="shades">
        {[...colors].sort().map((color) => (
          <i key={color} class={`dot ${color}`} />
        ))}
      </span>
    </span>
  );
}

/** The player's mark is on a disc. The help's is bare, over a stroke if it has only one color. */
function Place({ number, own, help }: { number: number; own: boolean; help: string[] }) {
  const [tile, other] = help.filter((some) => numberOf(some) === number);
  const helped = tile ? `possible ${other ? "" : `only-${colorOf(tile)}`}` : "";
  const penciled = own ? `own ${help.length && !tile ? "clash" : ""}` : "";
  return <i class={`${helped} ${penciled}`}>{(own || tile) && <Numeral value={number} />}</i>;
}

export function describePossible(tiles: string[]): string {
  const both = (tile: string) => tiles.some((other) => other !== tile && other[0] === tile[0]);
  return list([...new Set(tiles.map((tile) => (both(tile) ? n(numberOf(tile)) : tileName(tile))))]);
}

export function describeSlot({ tile, numbers, colors }: Slot, help: string[]): string {
  const marks = [...[...numbers].sort().map(n), ...colors.map((color) => common[color])];
  const own = tile ? tileName(tile) : marks.length ? `${words.maybe} ${list(marks)}` : words.blank;
  return help.length ? `${own}. ${words.byHelp}: ${describePossible(help)}` : own;
}
