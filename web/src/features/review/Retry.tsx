import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { backend } from "../../backend";
import type { Judged, MoveBody, Options } from "../../backend/generated/types";
import { Board } from "../../board/Board";
import { Panel } from "../../board/dock/Panel";
import type { Scene } from "../../board/scene";
import { say } from "../../board/speech/speech";
import { scratch } from "../../sheets/editor";
import { BLANK_SHEET, Notebook } from "../../sheets/notebook";
import { Alert, useAction } from "../../ui/controls/action";
import { IconButton } from "../../ui/Icon";
import { tilesOf } from "../../ui/pieces/Tile";
import { Badge } from "./Verdict";
import { words } from "./words";

interface Props {
  id: string;
  /** The position before the move, from its player's seat. */
  scene: Scene;
  options: Options | null;
  onClose: () => void;
}

/** One turn again, on the real table. Each try is judged as the game's own move was. */
export function Retry({ id, scene, options, onClose }: Props) {
  const notebook = useMemo(() => new Notebook(scratch(BLANK_SHEET)), []);
  const judged = useSignal<Judged | null>(null);
  const { run, busy, error } = useAction();
  const tryMove = async (move: MoveBody) => {
    const wish = { number: scene.view.moves.length, move };
    judged.value = await backend.retryMove(id, wish);
  };
  const again = () => (judged.value = null);
  // Exact help would spell out a code that is there to be worked out.
  const help =
    scene.help?.codes === 1
      ? { rows: {}, crossed: tilesOf(scene.view.hand ?? ""), codes: null }
      : scene.help;
  return (
    <Board
      scene={{ ...scene, help, pointing: judged.value }}
      title={words.findBetter}
      options={options}
      notebook={notebook}
      sending={busy}
      onMove={(move) => run(() => tryMove(move))}
      tools={<IconButton icon="back" label={words.backToReview} onClick={onClose} />}
      notices={<Alert message={error} />}
      coach={
        judged.value && (
          <Panel label={words.verdict} head={<Badge {...judged.value} />} onClose={again}>
            <p class="hint-text">{say(scene, judged.value.comment)}</p>
            <div class="buttons slim">
              <button
                type="button"
                class={`button ${judged.value.loss ? "primary" : ""}`}
                onClick={again}
              >
                {words.tryAnother}
              </button>
              <button
                type="button"
                class={`button ${judged.value.loss ? "" : "primary"}`}
                onClick={onClose}
              >
                {words.done}
              </button>
            </div>
          </Panel>
        )
      }
    />
  );
}
