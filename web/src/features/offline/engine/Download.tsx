import { shareLink } from "../../../app/place";
import { common } from "../../../app/words";
import { downloadEngine, engineState, pauseDownload } from "../../../offline/engine";
import { Alert } from "../../../ui/controls/action";
import { Copy } from "../../../ui/controls/Copy";
import { Icon } from "../../../ui/Icon";
import { engineOffered } from "../Offer";
import { words as offline } from "../words";
import { Progress } from "./Progress";
import { words } from "./words";
import "../offline.css";

function start(): void {
  engineOffered.value = true;
  downloadEngine();
}

/** How the download stands, and the one button that takes it on. */
export function Download() {
  const engine = engineState.value;
  if (engine.kind === "ready") return null;
  if (engine.kind === "unknown") return <p class="hint centered">{words.checking}</p>;
  if (engine.kind === "unsupported") {
    return (
      <>
        <p class="notice">{words[engine.why]}</p>
        {(engine.why === "in-app" || engine.why === "old-browser") && (
          <Copy text={shareLink("/")} label={words.address} action={words.copyAddress} />
        )}
      </>
    );
  }
  const running = engine.kind === "downloading";
  let action = common.retry;
  let doing: string | null = null;
  if (engine.kind === "downloading") {
    action = words.pause;
    doing = engine.waiting ? offline.waiting : offline.downloading;
  } else if (engine.kind === "absent") {
    action = engine.stored ? words.resume : words.download(offline.size(engine.total));
    doing = engine.stored ? words.paused : null;
  }
  // One button throughout, so that it keeps the focus.
  return (
    <div class="stack tight">
      {engine.kind === "failed" ? (
        <Alert message={words[engine.why]} />
      ) : (
        doing && <Progress label={doing} stored={engine.stored} total={engine.total} />
      )}
      <button
        type="button"
        class={running ? "button" : "button primary"}
        onClick={running ? () => pauseDownload() : start}
      >
        {!running && <Icon name="download" />}
        {action}
      </button>
      {engine.kind !== "failed" && <p class="hint centered">{words.resumes}</p>}
    </div>
  );
}
