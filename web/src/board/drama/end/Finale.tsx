import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { signalEffect } from "../../../app/alerts";
import { shareLink } from "../../../app/place";
import { common } from "../../../app/words";
import { Copy } from "../../../ui/controls/Copy";
import { Dialog } from "../../../ui/controls/Dialog";
import { Icon } from "../../../ui/Icon";
import { useBack } from "../../../ui/useBack";
import { nameOf, opponents, type Scene } from "../../scene";
import { Avatar } from "../Avatar";
import { prefersStill } from "../declaration/pacing";
import { Turning } from "../Turning";
import { endWords } from "../words";
import { outcomeOf, reason, verdict } from "./outcome";
import { Race } from "./Race";
import { castOf, shareText, words } from "./story";

const TURNING_MS = 1400;
const FINGER_GONE_MS = 450;
const SPARKS = 22;
const SHORT_VERDICT = 17;

interface Props {
  scene: Scene;
  /** The game has just ended, before the player's eyes. */
  fresh: boolean;
  onClose: () => void;
  children?: ComponentChildren;
}

/** The scene at the end of a game, over the whole screen. */
export function Finale({ scene, fresh, onClose, children }: Props) {
  const { view, table } = scene;
  const dialog = useRef<HTMLDialogElement>(null);
  const close = () => dialog.current?.close();
  useBack(true, close);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    shown?.querySelector("h2")?.focus({ preventScroll: true });
    return () => shown?.close();
  }, []);
  const happy = view.winners.length > 0 && view.winners.includes(view.seat ?? view.winners[0] ?? 0);
  useEffect(() => {
    if (!fresh) return;
    for (let tile = 0; tile < scene.length; tile++) signalEffect("tile", 0.3 + tile * 0.17);
    signalEffect(happy ? "win" : "loss");
  }, []);
  const settled = useSettled(fresh);
  const outcome = outcomeOf(scene);
  const { cast, line } = castOf(scene);
  const codes = view.center
    ? [[endWords.centerCode, view.center]]
    : opponents(scene).map((seat) => [nameOf(scene, seat), view.hands?.[seat]]);
  return (
    <dialog
      ref={dialog}
      class={`end finale ${outcome} ${happy ? "happy" : ""} ${fresh ? "fresh" : ""}`}
      aria-labelledby="verdict"
      aria-describedby="reason"
      onClose={onClose}
    >
      <div class="sparks" aria-hidden="true">
        {Array.from({ length: SPARKS }, (_, at) => (
          <i key={at} style={{ "--x": (at * 37) % 97, "--y": (at * 53) % 41, "--nth": at % 7 }} />
        ))}
      </div>
      <div class="stage">
        <div class="cast" data-count={cast.length}>
          {cast.map((sitter) => (
            <Avatar key={sitter.color} sitter={sitter} />
          ))}
          {outcome === "resigned" && <Icon name="flag" />}
        </div>
        {line && (
          <p class="utterance">
            <span class="unseen">{cast[0]?.name}: </span>
            {line}
          </p>
        )}
        <h2 id="verdict" class={verdict(scene).length > SHORT_VERDICT ? "long" : ""} tabIndex={-1}>
          {verdict(scene)}
        </h2>
        <p id="reason">{reason(scene)}</p>
        <dl class="reveal" data-count={codes.length}>
          {codes.map(([name, code = ""]) => (
            <div key={name}>
              <dt class={codes.length > 1 ? "name" : "unseen"} dir="auto">
                {name}
              </dt>
              <dd>
                <Turning code={code} />
              </dd>
            </div>
          ))}
        </dl>
      </div>
      <div class="aftermath">
        {table && <Race scene={scene} table={table} />}
        <div class={`ways-on ${settled ? "" : "unsettled"}`}>
          {children}
          {table && <Share text={shareText(scene, shareLink("/"))} />}
          <button type="button" class="button" onClick={close}>
            {words.table}
          </button>
        </div>
      </div>
    </dialog>
  );
}

/** False until the tiles have turned or a tap has skipped that, and the finger has come to rest. */
function useSettled(fresh: boolean): boolean {
  const settled = useSignal(!fresh);
  useLayoutEffect(() => {
    if (settled.value) return;
    const settle = (wait: number) => setTimeout(() => (settled.value = true), wait);
    let timer = settle(prefersStill() ? FINGER_GONE_MS : TURNING_MS);
    const restart = () => {
      clearTimeout(timer);
      timer = settle(FINGER_GONE_MS);
    };
    addEventListener("pointerdown", restart);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", restart);
    };
  }, [settled.value]);
  return settled.value;
}

function Share({ text }: { text: string }) {
  const copying = useSignal(false);
  async function share() {
    try {
      await navigator.share({ text });
    } catch (error) {
      // Desktops and plain HTTP have no sharing.
      copying.value = (error as Error).name !== "AbortError";
    }
  }
  return (
    <>
      <button type="button" class="button" onClick={share}>
        {common.share}
      </button>
      {copying.value && (
        <Dialog title={common.share} onClose={() => (copying.value = false)}>
          <Copy text={text} label={endWords.result} action={words.copy} />
        </Dialog>
      )}
    </>
  );
}
