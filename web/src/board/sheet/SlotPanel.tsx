import { n } from "../../app/bilingual";
import { common } from "../../app/words";
import { POSITIONS, TILES } from "../../backend/generated/catalog";
import { BLANK_SLOT, type Notebook, TARGET } from "../../sheets/notebook";
import { Arrows } from "../../ui/controls/Arrows";
import { type Color, numberOf } from "../../ui/pieces/Tile";
import { TileGrid, toggled } from "../../ui/pieces/TileGrid";
import { Panel } from "../dock/Panel";
import { words } from "../words";

const NUMBERS = [...new Set(TILES.map(numberOf))];
const COLORS: Color[] = ["b", "w", "g"];

interface Props {
  notebook: Notebook;
  /** Tiles that the help has crossed off. */
  crossed: number[];
  row: string;
  at: number;
  onClose: () => void;
}

/** Pencil marks, or a settled tile, for one slot. */
export function SlotPanel({ notebook, crossed, row, at, onClose }: Props) {
  const slot = notebook.slot(row, at);
  const label = words.position(POSITIONS[at] ?? "");

  function settle(index: number) {
    const tile = TILES[index] ?? null;
    notebook.mark(row, at, { tile: tile === slot.tile ? null : tile });
    if (tile !== slot.tile) onClose();
  }

  const head = (
    <>
      <h2>
        {words.maybe} <span class="slot-letter">{POSITIONS[at]}</span>
      </h2>
      <Arrows label={words.colors} class="toggles colors">
        {COLORS.map((color) => (
          <button
            key={color}
            type="button"
            aria-label={common[color]}
            aria-pressed={slot.colors.includes(color)}
            onClick={() =>
              notebook.mark(row, at, { colors: toggled(slot.colors, color), tile: null })
            }
          >
            <i class={`dot ${color}`} />
          </button>
        ))}
      </Arrows>
      <button type="button" class="plain" onClick={() => notebook.mark(row, at, BLANK_SLOT)}>
        {words.clear}
      </button>
    </>
  );
  return (
    <Panel label={label} head={head} onClose={onClose}>
      <Arrows label={words.maybe} class="toggles">
        {NUMBERS.map((number) => (
          <button
            key={number}
            type="button"
            aria-pressed={slot.numbers.includes(number)}
            onClick={() =>
              notebook.mark(row, at, { numbers: toggled(slot.numbers, number), tile: null })
            }
          >
            {n(number)}
          </button>
        ))}
      </Arrows>
      <h2>{words.sure}</h2>
      <TileGrid
        label={words.sure}
        mode="pick"
        pressed={(index) => TILES[index] === slot.tile}
        faded={(index) =>
          row === TARGET && [...crossed, ...notebook.value.crossed].includes(index)
            ? words.crossed
            : null
        }
        onTap={settle}
      />
    </Panel>
  );
}
