import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../../app/words";
import type { BackendError } from "../../backend/errors";
import type { Advice, HintWish, Sheet } from "../../backend/generated/types";
import { persist } from "../../backend/persist";
import type { Pointing, Scene } from "../../board/scene";
import { same } from "../../sheets/merge";
import { type Notebook, sendable } from "../../sheets/notebook";
import { IconButton } from "../../ui/Icon";
import { lazy } from "../../ui/loading/lazy";
import { cardOf } from "../../ui/pieces/questions";

const panels = () => import("./HintPanel");
const HintPanel = lazy(async () => (await panels()).HintPanel, true);
const CardHint = lazy(async () => (await panels()).CardHint, true);

/** A hint being shown. It has neither `advice` nor `error` while it is on its way. */
export interface Shown {
  kind: NonNullable<HintWish["kind"]>;
  advice?: Advice;
  delay?: BackendError;
  error?: string;
  revealed?: boolean;
  /** The sheet and the number of moves that it was asked for. */
  sheet?: Sheet;
  moves: number;
}

/** Advice on a card stands above the cards. Advice to declare has codes, which need the panel. */
const aboveCards = (shown: Shown | null) => shown?.kind === "card" && !shown.advice?.cases.length;

/** The hints from one source, and the parts of a board that show them. */
export function useHints(
  fetchHint: (wish: HintWish) => Promise<Advice>,
  notebook: Notebook | null,
  moves: number,
  onGiven?: (advice: Advice) => void,
) {
  const shown = useSignal<Shown | null>(null);
  const latest = useRef<Shown | null>(null);
  const show = (next: Shown | null) => (shown.value = latest.current = next);
  const close = () => show(null);
  useEffect(() => () => void close(), []);
  // After a move the panel asks for a fact again, but not where hints are counted.
  useLayoutEffect(() => {
    const open = shown.peek();
    if (open?.kind === "card" || (open && onGiven)) close();
  }, [moves]);

  /** A hint that comes out as the `earlier` one did stays as far open. */
  async function ask(kind: Shown["kind"], earlier?: Shown): Promise<void> {
    const sheet = notebook?.value;
    const turn: Shown = { kind, sheet, moves };
    show(turn);
    const wanted = () => latest.current === turn;
    const wish = { kind, sheet: sheet && sendable(sheet) };
    const outcome: Partial<Shown> = await persist(
      () => fetchHint(wish),
      wanted,
      (delay) => (shown.value = { ...turn, delay }),
    ).then(
      (advice) => ({ advice }),
      (error) => ({ error: error.message }),
    );
    if (!wanted()) return;
    if (kind === "fact" && !same(sheet, notebook?.value)) return ask(kind, earlier);
    const revealed = earlier?.revealed && same(earlier.advice?.marks, outcome.advice?.marks);
    show({ ...turn, ...outcome, revealed });
    if (outcome.advice?.reason) onGiven?.(outcome.advice);
  }

  const now = shown.value;
  const question = now?.advice?.question;
  const pointing: Pointing = {
    clues: now?.advice?.clues,
    marks: now?.revealed ? now.advice?.marks : [],
    card: question ? cardOf(question) : undefined,
  };
  return {
    pointing,
    ask,
    button: (
      <IconButton
        icon="bulb"
        label={common.hint}
        onClick={() => (now && !aboveCards(now) ? close() : ask("fact"))}
      />
    ),
    panel: (scene: Scene) =>
      now &&
      !aboveCards(now) &&
      notebook && (
        <HintPanel
          scene={scene}
          notebook={notebook}
          shown={now}
          onReveal={() => show({ ...now, revealed: true })}
          onAsk={ask}
          outdated={now.moves !== moves && !onGiven}
          onClose={close}
        />
      ),
    notice: (scene: Scene) =>
      now && aboveCards(now) && <CardHint scene={scene} shown={now} onClose={close} />,
  };
}
