import type { Judged } from "../api/types.gen";
import { CodeRow } from "../components/Tile";
import { n } from "../i18n/bilingual";
import { verdicts, reviewWords as words } from "../i18n/coach";
import type { Scene } from "../table/scene";
import { say } from "./speech";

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
