import { declineEngine, engineWanted } from "../../../backend/local/wanted";
import { Dialog } from "../../../ui/controls/Dialog";
import { lazy } from "../../../ui/loading/lazy";
import { words } from "../words";

const FirstDownload = lazy(async () => (await import("./FirstDownload")).FirstDownload, true);

/** Over any screen of a static site, while what the player asked for waits for the engine. */
export function EngineQuestion() {
  return engineWanted.value ? (
    <Dialog title={words.first} onClose={declineEngine}>
      <FirstDownload />
    </Dialog>
  ) : null;
}
