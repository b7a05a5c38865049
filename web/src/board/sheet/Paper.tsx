import type { ComponentChildren } from "preact";
import { isolate } from "../../app/bilingual";
import { BLANK_SLOT, type Notebook, TARGET } from "../../sheets/notebook";
import { IconButton } from "../../ui/Icon";
import { TileGrid } from "../../ui/pieces/TileGrid";
import { crossedByHelp, nameOf, opponents, type Scene } from "../scene";
import { words } from "../words";
import { Slots } from "./Slots";

export interface Row {
  key: string;
  name: string;
}

/** The sheet's rows: the target, and with a center code one for each opponent. */
export function rowsOf(scene: Scene): Row[] {
  const others = opponents(scene).map((seat) => ({ key: String(seat), name: nameOf(scene, seat) }));
  if (others.length > 1) return [{ key: TARGET, name: words.center }, ...others];
  return [{ key: TARGET, name: words.codeOf(isolate(others[0]?.name ?? "")) }];
}

interface Props {
  scene: Scene;
  /** Without one, the sheet shows only the help, and takes no marks. */
  notebook?: Notebook;
  /** The row that a phone shows. A wide screen shows them all. */
  row: string;
  open?: number | null;
  onRow: (row: string) => void;
  onSlot?: (row: string, at: number) => void;
  children: ComponentChildren;
}

/** The note sheet: slots, the strip of tiles, and below them the answers. */
export function Paper({ scene, notebook, row, open = null, onRow, onSlot, children }: Props) {
  const rows = rowsOf(scene);
  const crossed = crossedByHelp(scene);
  const pointed = scene.pointing?.marks ?? [];
  return (
    <section class="paper sheet" aria-label={words.sheet}>
      <div class="sheet-head">
        <div class={`tabs ${rows.length > 1 ? "several" : ""}`}>
          {rows.map(({ key, name }) =>
            rows.length > 1 ? (
              <button key={key} type="button" aria-pressed={key === row} onClick={() => onRow(key)}>
                <span class="name" dir="auto">
                  {name}
                </span>
              </button>
            ) : (
              <h2 key={key} class="name">
                {name}
              </h2>
            ),
          )}
        </div>
        {typeof scene.help?.codes === "number" && (
          <span class="codes-left">{words.codesLeft(scene.help.codes)}</span>
        )}
        {notebook && (
          <IconButton
            icon="undo"
            label={words.undo}
            disabled={!notebook.canUndo}
            onClick={() => notebook.undo()}
          />
        )}
      </div>
      <div class={`rows ${rows.length > 1 ? "several" : ""}`}>
        {rows.map(({ key, name }) => (
          <div key={key} class={`row ${key === row ? "shown" : ""}`}>
            <span class="name" dir="auto" aria-hidden="true">
              {name}
            </span>
            <Slots
              label={name}
              slots={Array.from(
                { length: scene.length },
                (_, at) => notebook?.slot(key, at) ?? BLANK_SLOT,
              )}
              help={scene.help?.rows[key]}
              open={key === row ? open : null}
              lit={(at) => pointed.some((mark) => mark.row === key && mark.at === at)}
              onTap={onSlot && ((at) => onSlot(key, at))}
            />
          </div>
        ))}
      </div>
      <TileGrid
        label={words.crossOut}
        mode="cross"
        lit={pointed.flatMap((mark) => (mark.at === null ? mark.tiles : []))}
        pressed={(index) => notebook?.value.crossed.includes(index) ?? false}
        faded={(index) => (crossed.includes(index) ? words.crossedByHelp : null)}
        onTap={notebook && ((index) => notebook.cross(index))}
      />
      {children}
    </section>
  );
}
