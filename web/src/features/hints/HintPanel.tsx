import { useLayoutEffect } from "preact/hooks";
import { common } from "../../app/words";
import { Panel } from "../../board/dock/Panel";
import type { Scene } from "../../board/scene";
import { rubOut, writeAll } from "../../board/speech/marks";
import { Reason, say } from "../../board/speech/speech";
import type { Notebook } from "../../sheets/notebook";
import { Alert } from "../../ui/controls/action";
import { IconButton } from "../../ui/Icon";
import { delayText } from "../../ui/loading/load";
import type { Shown } from "./hints";
import { stands } from "./staleness";
import { words } from "./words";

interface Props {
  scene: Scene;
  shown: Shown;
  onClose: () => void;
}

interface PanelProps extends Props {
  notebook: Notebook;
  onReveal: () => void;
  onAsk: (kind: Shown["kind"], earlier?: Shown) => void;
  /** There have been moves since it was asked for. */
  outdated: boolean;
}

const waitText = ({ delay }: Shown) => (delay ? delayText(delay) : words.thinking);

/** A hint in two steps: where to look, and then what follows and why. */
export function HintPanel(props: PanelProps) {
  const { scene, notebook, shown, outdated, onReveal, onAsk, onClose } = props;
  const { kind, advice, error, revealed, sheet } = shown;
  const stale = kind === "fact" && advice && sheet && !stands(advice, sheet, notebook.value);
  useLayoutEffect(() => {
    if (stale) onClose();
    else if (outdated && kind === "fact") onAsk(kind, shown);
  }, [stale, outdated]);
  const marks = revealed && advice ? advice.marks : [];
  const slip = advice?.kind === "slip";

  function next(): [string, () => void] {
    if (error) return [common.retry, () => onAsk("fact")];
    if (advice?.reason && !revealed) return [words.showMe, onReveal];
    if (!advice || !marks.length) return [words.gotIt, onClose];
    return [
      slip ? words.rubOut : words.writeDown,
      () => {
        onClose();
        if (slip) for (const mark of marks) rubOut(notebook, mark);
        else writeAll(notebook, advice);
      },
    ];
  }

  const [label, act] = next();
  const text = (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="hint-text" aria-live="polite" tabIndex={0}>
      <Alert message={error ?? null} />
      {!advice && !error && <p>{waitText(shown)}</p>}
      {advice &&
        (revealed ? <Reason scene={scene} step={advice} /> : <p>{say(scene, advice.nudge)}</p>)}
    </div>
  );
  return (
    <Panel label={common.hint} head={text} onClose={onClose}>
      <div class="buttons slim">
        <button
          type="button"
          class="button primary"
          aria-busy={!advice && !error}
          onClick={() => (advice || error) && act()}
        >
          {label}
        </button>
        {scene.view.face_up.length > 0 && (
          <button type="button" class="button" onClick={() => onAsk("card")}>
            {words.whichCard}
          </button>
        )}
      </div>
    </Panel>
  );
}

/** It stands above the cards, since it points at one of them. */
export function CardHint({ scene, shown, onClose }: Props) {
  const { advice, error } = shown;
  return (
    <div class="notice with-button coaching" role="status">
      <p>
        {advice ? <b>{say(scene, advice.nudge)}</b> : (error ?? waitText(shown))}{" "}
        {advice?.reason && say(scene, advice.reason)}
      </p>
      <IconButton icon="close" label={common.close} onClick={onClose} />
    </div>
  );
}
