import { engineState } from "../../../offline/engine";
import { CodeRow } from "../../../ui/pieces/Tile";

const CODE = ["1w", "3b", "5g", "6w", "8b"];

/** Five tiles in a pocket. They turn over as the download arrives. */
export function Emblem() {
  const engine = engineState.value;
  const part = "stored" in engine ? engine.stored / engine.total : Number(engine.kind === "ready");
  const code = CODE.map((tile, at) => (at + 1 <= part * CODE.length ? tile : "?"));
  return (
    <div class="pocket" aria-hidden="true">
      <CodeRow code={code.join(" ")} size="large" />
      <svg viewBox="0 0 240 56" aria-hidden="true">
        <path class="cloth" d="M2 3q118 16 236 0l-7 32q-3 11-16 13l-95 7-95-7Q12 46 9 35z" />
        <path class="seam" d="M11 12q109 14 218 0l-5 21q-2 7-11 8l-93 7-93-7q-9-1-11-8z" />
        <path
          class="stud"
          transform="translate(109.2 22) scale(.9)"
          d="M12 3l2.6 2.7h3.7v3.7L21 12l-2.7 2.6v3.7h-3.7L12 21l-2.6-2.7H5.7v-3.7L3 12l2.7-2.6V5.7h3.7z"
        />
      </svg>
    </div>
  );
}
