import { POSITIONS } from "../api/catalog.gen";
import type { Slot } from "../api/types.gen";
import { Arrows } from "../components/Arrows";
import { TileFace, tileName } from "../components/Tile";
import { list, n } from "../i18n/bilingual";
import { common } from "../i18n/common";
import { words } from "../i18n/table";

interface Props {
  label: string;
  slots: Slot[];
  /** The position being edited. */
  open: number | null;
  onTap: (at: number) => void;
}

/** One A–E row of the note sheet. */
export function Slots({ label, slots, open, onTap }: Props) {
  return (
    <Arrows label={label} class="slots">
      {slots.map((slot, at) => (
        <button
          key={POSITIONS[at]}
          type="button"
          aria-expanded={open === at}
          onClick={() => onTap(at)}
        >
          <span class="unseen">{`${POSITIONS[at]}: ${describe(slot)}`}</span>
          <span class="letter" aria-hidden="true">
            {POSITIONS[at]}
          </span>
          {slot.tile ? <TileFace tile={slot.tile} /> : <Pencil slot={slot} />}
        </button>
      ))}
    </Arrows>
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

function describe({ tile, numbers, colors }: Slot): string {
  if (tile) return tileName(tile);
  const marks = [...[...numbers].sort().map(n), ...colors.map((color) => common[color])];
  return marks.length ? `${words.maybe} ${list(marks)}` : words.blank;
}
