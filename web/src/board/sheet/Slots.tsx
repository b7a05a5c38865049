import { list, n } from "../../app/bilingual";
import { common } from "../../app/words";
import { POSITIONS } from "../../backend/generated/catalog";
import type { Slot } from "../../backend/generated/types";
import { Arrows } from "../../ui/controls/Arrows";
import { colorOf, numberOf, TileFace, tileName } from "../../ui/pieces/Tile";
import { words } from "../words";

interface Props {
  label: string;
  slots: Slot[];
  /** The tiles that each slot may hold, where the help says. */
  help?: string[][];
  /** The position being edited. */
  open: number | null;
  /** Whether the coach points at a position. */
  lit: (at: number) => boolean;
  /** Left out where the sheet is only to be read. */
  onTap?: (at: number) => void;
}

/** One A–E row of the note sheet. The help fills a blank slot, and goes below the player's marks. */
export function Slots({ label, slots, help, open, lit, onTap }: Props) {
  return (
    <Arrows label={label} class="slots">
      {slots.map((slot, at) => {
        const possible = help?.[at] ?? [];
        const blank = !slot.tile && !slot.numbers.length && !slot.colors.length;
        const repeats = possible.length === 1 && possible[0] === slot.tile;
        return (
          <button
            key={POSITIONS[at]}
            type="button"
            class={lit(at) ? "lit" : undefined}
            disabled={!onTap}
            aria-expanded={open === at}
            onClick={() => onTap?.(at)}
          >
            <span class="unseen">{`${POSITIONS[at]}: ${describe(slot, possible)}`}</span>
            <span class="letter" aria-hidden="true">
              {POSITIONS[at]}
            </span>
            {slot.tile ? (
              <TileFace tile={slot.tile} />
            ) : blank ? (
              <HelpSlot tiles={possible} />
            ) : (
              <Pencil slot={slot} />
            )}
            {!blank && !repeats && possible.length > 0 && <Possible tiles={possible} />}
          </button>
        );
      })}
    </Arrows>
  );
}

/** A slot that shows only what the help knows. */
export function HelpSlot({ tiles }: { tiles: string[] }) {
  return (
    <span class={`slot ${tiles.length ? "helped" : ""}`} aria-hidden="true">
      {tiles.length > 0 && <Possible tiles={tiles} />}
    </span>
  );
}

/** A chip for each number: in its color if only one is possible, and bare if both are. */
function Possible({ tiles }: { tiles: string[] }) {
  const numbers = [...new Set(tiles.map(numberOf))];
  return (
    <span class={`possible of-${Math.min(numbers.length, 5)}`} aria-hidden="true">
      {numbers.map((number) => {
        const [tile = "", other] = tiles.filter((some) => numberOf(some) === number);
        return <i key={number} class={other ? "either" : colorOf(tile)} data-sign={n(number)} />;
      })}
    </span>
  );
}

function Pencil({ slot }: { slot: Slot }) {
  return (
    <span class="slot" aria-hidden="true">
      <span class={`pencil ${slot.numbers.length > 4 ? "many" : ""}`}>
        {[...slot.numbers].sort().map((number) => (
          <span key={number}>{n(number)}</span>
        ))}
      </span>
      <span class="dots">
        {[...slot.colors].sort().map((color) => (
          <i key={color} class={`dot ${color}`} />
        ))}
      </span>
    </span>
  );
}

export function describePossible(tiles: string[]): string {
  const both = (tile: string) => tiles.some((other) => other !== tile && other[0] === tile[0]);
  return list([...new Set(tiles.map((tile) => (both(tile) ? n(numberOf(tile)) : tileName(tile))))]);
}

function describe({ tile, numbers, colors }: Slot, possible: string[]): string {
  const marks = [...[...numbers].sort().map(n), ...colors.map((color) => common[color])];
  const own = tile ? tileName(tile) : marks.length ? `${words.maybe} ${list(marks)}` : words.blank;
  return possible.length ? `${own}. ${words.byHelp}: ${describePossible(possible)}` : own;
}
