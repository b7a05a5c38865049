import { n } from "../../app/bilingual";
import type { Judged } from "../../backend/generated/types";
import type { Scene } from "../../board/scene";
import { say } from "../../board/speech/speech";
import { CodeRow } from "../../ui/pieces/Tile";
import { verdicts, words } from "./words";

export function Badge({ verdict, count }: Pick<Judged, "verdict"> & { count?: number }) {
  return verdict === "none" ? null : (
    <b class={`badge ${verdict}`}>
      {verdicts[verdict]}
      {count && `: ${n(count)}`}
    </b>
  );
}

/** Why a move was judged as it was, and the code that it should have named if there is one. */
export function Comment({ scene, judged }: { scene: Scene; judged: Judged }) {
  const better = judged.loss > 0 && judged.best?.declare;
  return (
    <>
      <p>{say(scene, judged.comment)}</p>
      {better && (
        <p class="deed">
          {words.better} <CodeRow code={better} size="tiny" />
        </p>
      )}
    </>
  );
}
