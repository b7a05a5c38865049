import { isolate } from "../../app/bilingual";
import { TILES } from "../../backend/generated/catalog";
import { TARGET } from "../../sheets/notebook";
import { type Holder, holdersOf } from "../../sheets/settle";
import { Arrows } from "../../ui/controls/Arrows";
import { indexesOf, STRIP_ORDER } from "../../ui/pieces/indexes";
import { numberOf, TileFace, tileName } from "../../ui/pieces/Tile";
import { crossedByHelp, type Scene } from "../scene";
import { hasCenter } from "../variant";
import { rowName } from "./hands/rows";
import type { Pen, PenProps } from "./pen";
import { words } from "./words";

/** All twenty tiles. A tap crosses one out, or writes it where the pen is. */
export function Strip({ scene, pen }: PenProps) {
  const { written, mode } = pen;
  const byHelp = crossedByHelp(scene);
  const own = indexesOf(written.hand);
  const holders = hasCenter(scene.view.players) ? holdersOf(written) : null;
  const pointed = scene.pointing?.marks?.flatMap((mark) => (mark.at === null ? mark.tiles : []));
  return (
    <div ref={pen.strip} class={`strip ${mode}`} data-meaning={mode}>
      <Arrows
        label={mode === "idle" ? words.crossOut : words.allTiles}
        class="strip-tiles"
        columns={TILES.length / 2}
      >
        {STRIP_ORDER.map((index) => {
          const tile = TILES[index] as string;
          const crossed = written.sheet.crossed.includes(index);
          const helped = byHelp.includes(index);
          const holder = holders?.get(index);
          const notes = [
            own.includes(index) ? words.yours : helped && words.crossedByHelp,
            crossed && mode !== "idle" && words.crossed,
            holder && heldText(scene, holder),
          ].filter(Boolean);
          const looks = [
            crossed && "crossed",
            (helped || (mode === "declaring" && own.includes(index))) && "faded",
            holder && holder.row !== TARGET && "faded",
            pointed?.includes(tile) && "lit",
          ];
          return (
            <button
              key={index}
              type="button"
              class={looks.filter(Boolean).join(" ")}
              data-tile={tile}
              data-index={index}
              aria-label={[tileName(tile), ...notes.map((note) => `(${note})`)].join(" ")}
              aria-pressed={mode === "idle" ? crossed : isWritten(pen, index)}
              disabled={!pen.writes}
              onClick={() => pen.tap(index)}
            >
              <TileFace tile={tile} />
              {holder && <Badge scene={scene} holder={holder} />}
            </button>
          );
        })}
      </Arrows>
    </div>
  );
}

/** Whether a tile is already written where the pen is. In a case, every tap writes anew. */
function isWritten(pen: Pen, index: number): boolean | undefined {
  const { cursor, slot } = pen;
  const tile = TILES[index] ?? "";
  if (cursor.mode === "declaring") return pen.picked.includes(index);
  if (cursor.mode !== "marking") return undefined;
  if (pen.tool.value === "holds") return pen.written.sheet.holders?.[index] === cursor.row;
  if (pen.tool.value === "sure") return slot.tile === tile;
  return !slot.tile && slot.numbers.includes(numberOf(tile));
}

function heldText(scene: Scene, { row, byHelp }: Holder): string {
  const where = row === TARGET ? words.inCenter : words.heldBy(isolate(rowName(scene, row)));
  return byHelp ? `${where} — ${words.byHelp}` : where;
}

/** An initial, even for a bird: a portrait this small could not be told from another. */
function Badge({ scene, holder }: { scene: Scene; holder: Holder }) {
  const sitter = scene.sitters[Number(holder.row)];
  return (
    <span
      class={`holder ${holder.byHelp ? "by-help" : ""}`}
      style={{ "--seat": sitter?.color }}
      data-initial={sitter?.initial ?? "★"}
    />
  );
}
