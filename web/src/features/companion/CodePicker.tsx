import { useSignal } from "@preact/signals";
import { TILES } from "../../backend/generated/catalog";
import { Arrows } from "../../ui/controls/Arrows";
import { codeAt, indexesOf, STRIP_ORDER, toggled } from "../../ui/pieces/indexes";
import { CodeRow, TileFace, tileName, tilesOf } from "../../ui/pieces/Tile";

interface Props {
  label: string;
  length: number;
  start?: string | null;
  /** Gets the code once it is whole, and null while it is not. */
  onChange: (code: string | null) => void;
}

export function CodePicker({ label, length, start, onChange }: Props) {
  const picked = useSignal(indexesOf(tilesOf(start ?? "")));
  function pick(index: number) {
    const next = toggled(picked.value, index);
    if (next.length > length && next.length > picked.value.length) return;
    picked.value = next;
    onChange(next.length === length ? codeAt(next) : null);
  }
  const missing = Math.max(0, length - picked.value.length);
  return (
    <fieldset class="code-picker strip declaring">
      <legend>{label}</legend>
      <Arrows label={label} class="strip-tiles" columns={TILES.length / 2}>
        {STRIP_ORDER.map((index) => {
          const tile = TILES[index] as string;
          return (
            <button
              key={index}
              type="button"
              data-tile={tile}
              aria-label={tileName(tile)}
              aria-pressed={picked.value.includes(index)}
              onClick={() => pick(index)}
            >
              <TileFace tile={tile} />
            </button>
          );
        })}
      </Arrows>
      <CodeRow code={`${codeAt(picked.value)}${" ?".repeat(missing)}`.trim()} />
    </fieldset>
  );
}
