import { useSignal } from "@preact/signals";
import { CodeRow, tilesOf } from "../../ui/pieces/Tile";
import { codeAt, indexesOf, TileGrid, toggled } from "../../ui/pieces/TileGrid";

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
    <fieldset class="choice code-picker">
      <legend>{label}</legend>
      <TileGrid
        label={label}
        mode="pick"
        pressed={(index) => picked.value.includes(index)}
        onTap={pick}
      />
      <CodeRow code={`${codeAt(picked.value)}${" ?".repeat(missing)}`.trim()} />
    </fieldset>
  );
}
