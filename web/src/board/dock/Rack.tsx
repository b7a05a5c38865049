import { useSignal } from "@preact/signals";
import { Dialog } from "../../ui/controls/Dialog";
import { CodeRow } from "../../ui/pieces/Tile";
import type { Scene } from "../scene";
import { Told } from "../sheet/Told";
import { words } from "../sheet/words";

/** The player's own tiles. A tap shows what the others have heard about them. */
export function Rack({ scene, hand }: { scene: Scene; hand: string }) {
  const open = useSignal(false);
  return (
    <div class="rack">
      <CodeRow code={hand} size="large" lettered />
      {!scene.silent && (
        <button
          type="button"
          aria-label={words.told}
          title={words.told}
          aria-haspopup="dialog"
          onClick={() => (open.value = true)}
        />
      )}
      {open.value && (
        <Dialog title={words.told} onClose={() => (open.value = false)}>
          <CodeRow code={hand} lettered />
          <Told scene={scene} />
        </Dialog>
      )}
    </div>
  );
}
