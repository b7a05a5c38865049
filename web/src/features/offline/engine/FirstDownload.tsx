import { acceptEngine } from "../../../backend/local/wanted";
import { engineState } from "../../../offline/engine";
import { TOTAL_BYTES } from "../../../offline/files";
import { words as offline } from "../words";
import { Download } from "./Download";
import { Emblem } from "./Emblem";
import { words } from "./words";

/** On a static site, what stands between a player and a first game. */
export function FirstDownload() {
  const engine = engineState.value;
  if (engine.kind !== "unsupported") {
    return (
      <>
        <Emblem />
        <p class="centered">{words.firstText}</p>
        <Download />
      </>
    );
  }
  return (
    <>
      <Download />
      {engine.why !== "old-browser" && (
        <>
          <p class="hint">{words.anywayText}</p>
          <button type="button" class="button primary" onClick={acceptEngine}>
            {words.anyway(offline.size(TOTAL_BYTES))}
          </button>
        </>
      )}
    </>
  );
}
