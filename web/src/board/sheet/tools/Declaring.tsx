import { common } from "../../../app/words";
import { TILES } from "../../../backend/generated/catalog";
import type { Options } from "../../../backend/generated/types";
import { IconButton } from "../../../ui/Icon";
import { codeAt } from "../../../ui/pieces/indexes";
import { CodeRow, tileName, tilesOf } from "../../../ui/pieces/Tile";
import type { PenProps } from "../pen";
import { words } from "../words";

interface Props extends PenProps {
  options: Options | null;
  onDeclare: (code: string) => void;
}

const copies = (tiles: readonly string[], tile: string) => tiles.filter((t) => t === tile).length;

/** The code picked on the strip. It warns of a plain slip, but the player may declare anything. */
export function Declaring({ scene: { view, length }, pen, options, onDeclare }: Props) {
  const code = codeAt(pen.picked);
  const missing = length - pen.picked.length;
  const { hand } = pen.written;
  const confirming = pen.stage.value === "confirming" && options?.declare;

  const clash = hand.find(
    (tile) => copies([...hand, ...tilesOf(code)], tile) > copies(TILES, tile),
  );
  const tried = view.moves.some((move) => move.seat === view.seat && move.declare === code);
  const slip = clash ? words.ownTile(tileName(clash)) : tried ? words.tried : "";
  const picking = pen.stage.value === "overfull" ? words.rowFull : slip;
  const warning = confirming ? `${slip} ${words.oneTry}` : picking;
  const ready = options?.declare ? words.yourCode : words.waitForTurn;

  function send() {
    pen.declared();
    onDeclare(code);
  }

  function step() {
    if (confirming) pen.stage.value = "picking";
    else if (options?.one_try) pen.stage.value = "confirming";
    else send();
  }

  // "Yes" comes at the far side from the button that asked for it.
  return (
    <section class="pen-tools declaring" aria-label={words.declare}>
      <div>
        <p class={warning ? "caution" : "hint"} aria-live="polite">
          {warning || (missing ? words.pickTiles(missing) : ready)}
        </p>
        <IconButton icon="close" label={common.close} onClick={pen.close} />
      </div>
      <div>
        {confirming && (
          <button key="yes" type="button" class="button primary" onClick={send}>
            {words.yesDeclare}
          </button>
        )}
        <CodeRow key="code" code={`${code}${" ?".repeat(missing)}`.trim()} />
        <button
          key="step"
          type="button"
          class={confirming ? "button" : "button primary"}
          disabled={missing > 0 || !options?.declare}
          onClick={step}
        >
          {confirming ? words.notYet : words.declareThis}
        </button>
      </div>
    </section>
  );
}
