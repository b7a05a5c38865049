import { common } from "../../../app/words";
import { MAX_CASES, POSITIONS } from "../../../backend/generated/catalog";
import type { Options, SheetCase } from "../../../backend/generated/types";
import { BLANK_SLOT, type RowKey, TARGET } from "../../../sheets/notebook";
import { Icon } from "../../../ui/Icon";
import { toggled } from "../../../ui/pieces/indexes";
import type { Color } from "../../../ui/pieces/Tile";
import { hasCenter } from "../../variant";
import { RowMark, rowName } from "../hands/rows";
import type { Tool as Marking, PenProps } from "../pen";
import { words } from "../words";
import { Done, Modes, Tool } from "./controls";
import { Declaring } from "./Declaring";

const COLORS: Color[] = ["b", "w", "g"];

interface Props extends PenProps {
  options: Options | null;
  onDeclare: (code: string) => void;
}

/** What goes with the strip while the pen is in a slot, in a case or on a declaration. */
export function Tools({ scene, pen, options, onDeclare }: Props) {
  const { cursor, case: open } = pen;
  if (cursor.mode === "declaring")
    return <Declaring scene={scene} pen={pen} options={options} onDeclare={onDeclare} />;
  if (cursor.mode === "marking") return <SlotTools scene={scene} pen={pen} {...cursor} />;
  return open ? <CaseTools scene={scene} pen={pen} open={open} options={options} /> : null;
}

function SlotTools({ scene, pen, row, at }: PenProps & { row: RowKey; at: number }) {
  const { colors, tile } = pen.slot;
  const several = hasCenter(scene.view.players);
  const holding = pen.tool.value === "holds";
  const letter = POSITIONS[at] ?? "";
  const modes: [Marking, string][] = [
    ["maybe", words.maybe],
    ["sure", words.sure],
  ];
  if (several) modes.push(["holds", words.holds]);
  return (
    <section class="pen-tools" aria-label={`${rowName(scene, row)} — ${words.position(letter)}`}>
      <div>
        <span class="pen-at" aria-hidden="true">
          {several && <RowMark scene={scene} row={row} />}
          {!holding && letter}
        </span>
        <Modes chosen={pen.tool} modes={modes} />
        <Done pen={pen} />
      </div>
      {holding ? (
        <p class="hint">{words.holdsAdvice}</p>
      ) : (
        <div>
          <fieldset class="modes colors" aria-label={words.colors}>
            {COLORS.map((color) => (
              <button
                key={color}
                type="button"
                aria-label={common[color]}
                aria-pressed={!tile && colors.includes(color)}
                onClick={() =>
                  pen.mark({ colors: tile ? [color] : toggled(colors, color), tile: null })
                }
              >
                <i class={`dot ${color}`} />
              </button>
            ))}
          </fieldset>
          <Tool icon="eraser" label={words.erase} onClick={() => pen.mark(BLANK_SLOT)} />
          {several && (
            <Tool
              icon="plus"
              label={words.newCase}
              disabled={(pen.notebook?.cases.length ?? 0) >= MAX_CASES}
              onClick={() => pen.addCase(row)}
            />
          )}
        </div>
      )}
    </section>
  );
}

function CaseTools({
  pen,
  open,
  options,
}: PenProps & { open: SheetCase; options: Options | null }) {
  const cases = pen.notebook?.cases ?? [];
  const modes: [boolean, string][] = [
    [false, words.numbers],
    [true, words.tiles],
  ];
  return (
    <section class="pen-tools" aria-label={words.case(cases.indexOf(open) + 1)}>
      <div>
        <Modes chosen={pen.colored} modes={modes} />
        <button type="button" class="tool narrow" onClick={() => pen.fill()}>
          {words.gap}
        </button>
        <button
          type="button"
          class="tool narrow"
          aria-label={words.backspace}
          onClick={() => pen.backspace()}
        >
          <Icon name="backspace" />
        </button>
        <Done pen={pen} />
      </div>
      <div class="stacked">
        {options && (
          <Tool
            icon="flag"
            label={words.declareCase}
            disabled={open.row !== TARGET || !options.playing}
            onClick={() => pen.declareCase(open)}
          />
        )}
        <Tool icon="up" label={words.take} onClick={() => pen.takeCase(open)} />
        <Tool
          icon="cards"
          label={words.copy}
          disabled={cases.length >= MAX_CASES}
          onClick={() => pen.copyCase(open)}
        />
        <Tool
          icon="strike"
          label={words.strike}
          pressed={open.struck}
          onClick={() => pen.notebook?.editCase(open.id, { struck: !open.struck })}
        />
        <Tool icon="bin" label={words.delete} onClick={() => pen.deleteCase(open)} />
      </div>
    </section>
  );
}
