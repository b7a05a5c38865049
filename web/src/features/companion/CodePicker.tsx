import { useSignal } from "@preact/signals";
import { TILES } from "../../backend/generated/catalog";
import { Arrows } from "../../ui/controls/Arrows";
import { codeAt, indexesOf, STRIP_ORDER, toggled } from "../../ui/pieces/indexes";
import { CodeRow, TileFace, tileName, tilesOf } from "../../ui/pieces/Tile";
import { words } from "./words";

interface Props {
  label: string;
  length: number;
  /** As in `0b 3w`. They may be too few for a code. */
  tiles: string;
  onChange: (tiles: string) => void;
}

export const isWhole = (tiles: string, length: number): boolean => tilesOf(tiles).length === length;

export function CodePicker({ label, length, tiles, onChange }: Props) {
  // The text doesn't say which of the two 5s was tapped.
  const tapped = useSignal<number[]>([]);
  const picked = codeAt(tapped.value) === tiles ? tapped.value : indexesOf(tilesOf(tiles));
  const refusedAt = useSignal<string | null>(null);
  function pick(index: number) {
    const next = toggled(picked, index);
    const tooMany = next.length > Math.max(length, picked.length);
    refusedAt.value = tooMany ? tiles : null;
    if (tooMany) return;
    tapped.value = next;
    onChange(codeAt(next));
  }
  const missing = Math.max(0, length - picked.length);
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
              aria-pressed={picked.includes(index)}
              onClick={() => pick(index)}
            >
              <TileFace tile={tile} />
            </button>
          );
        })}
      </Arrows>
      <CodeRow code={`${tiles}${" ?".repeat(missing)}`.trim()} />
      <p class="hint centered" aria-live="polite">
        {refusedAt.value === tiles && words.handFull(length)}
      </p>
    </fieldset>
  );
}
