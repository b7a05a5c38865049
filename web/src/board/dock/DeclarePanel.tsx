import { useSignal } from "@preact/signals";
import { TILES } from "../../backend/generated/catalog";
import type { Options } from "../../backend/generated/types";
import { CodeRow, tileName, tilesOf } from "../../ui/pieces/Tile";
import { codeAt, indexesOf, TileGrid, toggled } from "../../ui/pieces/TileGrid";
import type { Scene } from "../scene";
import { words } from "../words";
import { Panel } from "./Panel";

interface Props {
  scene: Scene;
  options: Options;
  /** The tiles to start from. */
  settled: string[];
  onDeclare: (code: string) => void;
  onClose: () => void;
}

/** Builds a code from tiles. It warns of a plain slip, but the player may declare anything. */
export function DeclarePanel({
  scene: { view, length },
  options,
  settled,
  onDeclare,
  onClose,
}: Props) {
  const picked = useSignal(indexesOf(settled));
  const stage = useSignal<"picking" | "overfull" | "confirming">("picking");
  const code = codeAt(picked.value);
  const missing = length - picked.value.length;
  const hand = tilesOf(view.hand ?? "");
  const held = indexesOf(hand);

  const copies = (tiles: readonly string[], tile: string) => tiles.filter((t) => t === tile).length;
  const clash = hand.find(
    (tile) => copies([...hand, ...tilesOf(code)], tile) > copies(TILES, tile),
  );
  const tried = view.moves.some((move) => move.seat === view.seat && move.declare === code);
  const slip = clash ? words.ownTile(tileName(clash)) : tried ? words.tried : "";
  const warning = {
    picking: slip,
    overfull: words.rowFull,
    confirming: `${slip} ${words.oneTry}`,
  }[stage.value];
  const advice = missing
    ? words.pickTiles(missing)
    : options.declare
      ? words.yourCode
      : words.waitForTurn;

  function pick(index: number) {
    const next = toggled(picked.value, index);
    stage.value = next.length > length ? "overfull" : "picking";
    if (next.length <= length) picked.value = next;
  }

  function declare(event: MouseEvent) {
    // The second half of a double tap is no second thought.
    if (stage.value === "confirming" && event.detail > 1) return;
    if (options.one_try && stage.value !== "confirming") stage.value = "confirming";
    else onDeclare(code);
  }

  const head = (
    <p class={warning ? "warning" : "hint"} aria-live="polite">
      {warning || advice}
    </p>
  );
  return (
    <Panel label={words.declare} head={head} onClose={onClose}>
      <TileGrid
        label={words.allTiles}
        mode="pick"
        pressed={(index) => picked.value.includes(index)}
        faded={(index) => (held.includes(index) ? words.yourTiles : null)}
        onTap={pick}
      />
      <div class="hand">
        <CodeRow code={`${code}${" ?".repeat(missing)}`.trim()} />
        <button
          type="button"
          class="button primary"
          disabled={missing > 0 || !options.declare}
          onClick={declare}
        >
          {stage.value === "confirming" ? words.yesDeclare : words.declareThis}
        </button>
      </div>
    </Panel>
  );
}
