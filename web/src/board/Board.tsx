import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { MoveBody, Options } from "../backend/generated/types";
import type { Notebook } from "../sheets/notebook";
import { Heading, useTitle } from "../ui/page/Page";
import { CodeRow } from "../ui/pieces/Tile";
import { Cards } from "./dock/Cards";
import { CardPanel } from "./dock/Confirm";
import { verdict } from "./drama/end/outcome";
import { Opposite } from "./drama/Opposite";
import { End } from "./End";
import { narrate, type Scene, turnText } from "./scene";
import { Hands } from "./sheet/hands/Hands";
import { Paper } from "./sheet/paper/Paper";
import { Strip } from "./sheet/Strip";
import { Tools } from "./sheet/tools/Tools";
import { usePen } from "./sheet/usePen";
import { words } from "./words";

type Open = { card: string } | null;

interface Props {
  scene: Scene;
  options: Options | null;
  /** A watcher has none. */
  notebook: Notebook | null;
  /** A move is on its way to the server. */
  sending?: boolean;
  onMove: (move: MoveBody) => void;
  /** A heading to stand in the top bar in place of the players, and in the tab. */
  title?: string;
  /** Buttons for the top bar. */
  tools: ComponentChildren;
  /** The button that asks for a hint. */
  hint?: ComponentChildren;
  /** Notices between the sheet and the cards. */
  notices?: ComponentChildren;
  /** Something to show in place of the cards. */
  instead?: ComponentChildren;
  /** The coach's panel, which takes the cards' room until another panel opens. */
  coach?: ComponentChildren;
  /** What the end offers. */
  afterwards?: ComponentChildren;
}

/** The table screen: sheet, answers, cards and the player's own tiles, all in view at once. */
export function Board({
  scene,
  notebook,
  sending,
  onMove,
  title,
  tools,
  hint,
  notices,
  instead,
  coach,
  afterwards,
  ...props
}: Props) {
  const { view, length } = scene;
  const options = sending && props.options ? { ...props.options, ...NO_MOVES } : props.options;
  const pen = usePen(scene, notebook);
  const { open, show, close, board } = usePanels();
  useTitle(title ?? (view.over ? verdict(scene) : turnText(scene)));

  function play(move: MoveBody) {
    close();
    onMove(move);
  }

  function panel() {
    if (pen.mode !== "idle")
      return (
        <Tools
          scene={scene}
          pen={pen}
          options={options}
          onDeclare={(declare) => play({ declare })}
        />
      );
    // The open card may be asked by someone else meanwhile.
    if (!open || !view.face_up.includes(open.card) || view.last_turn) return null;
    return (
      <CardPanel
        scene={scene}
        card={open.card}
        options={options}
        onAsk={(ask) => play({ ask })}
        onClose={close}
      />
    );
  }

  const shown = view.over ? null : panel();
  const standing = standingText(scene, props.options);
  // Four players fill the top bar, and their shorter hands leave room below.
  const crowded = view.players > 3;
  const newest = view.moves[view.moves.length - 1];
  return (
    <main
      ref={board}
      class={`board ${options?.declare || options?.ask ? "to-move" : ""}`}
      data-moves={view.moves.length}
    >
      <header class="bar">
        {title ? (
          <Heading>{title}</Heading>
        ) : (
          <>
            <Heading class="unseen">{words.table}</Heading>
            <Opposite scene={scene} />
          </>
        )}
        {!crowded && hint}
        {tools}
      </header>
      <div class="stack tight" style={{ minHeight: 0 }}>
        {notebook && <Hands scene={scene} pen={pen} />}
        <Paper scene={scene} pen={pen} />
        {notebook && <Strip scene={scene} pen={pen} />}
      </div>
      <div class="dock">
        {notices}
        {view.over ? (
          <End scene={scene}>{afterwards}</End>
        ) : (
          <>
            {shown}
            <div class="offer" hidden={Boolean(shown)}>
              {coach ||
                (standing || instead ? (
                  <div class="standing">
                    {standing && <h2>{standing[0]}</h2>}
                    {standing && <p>{standing[1]}</p>}
                    {view.center && <CodeRow code={view.center} />}
                    {instead}
                    {options?.may_pass && (
                      <button type="button" class="button" onClick={() => play({ pass: true })}>
                        {words.pass}
                      </button>
                    )}
                  </div>
                ) : (
                  <Cards
                    cards={view.face_up}
                    length={length}
                    marked={scene.pointing?.card}
                    onTap={(card) => show({ card })}
                  />
                ))}
            </div>
            {view.hand && (
              <section class="hand" aria-label={words.yourTiles}>
                <CodeRow code={view.hand} size="large" lettered />
                {crowded && hint}
                <button
                  type="button"
                  class={`button ${options?.declare && pen.mode !== "declaring" ? "primary" : ""}`}
                  disabled={!options?.playing}
                  aria-expanded={pen.mode === "declaring"}
                  onClick={() => (pen.mode === "declaring" ? pen.close() : pen.declare())}
                >
                  {sending ? words.sending : words.declare}
                </button>
              </section>
            )}
          </>
        )}
      </div>
      {!scene.silent && (
        <div class="unseen" role="status">
          {newest && narrate(scene, newest)} {turnText(scene)}
        </div>
      )}
    </main>
  );
}

const NO_MOVES = { ask: false, declare: false, may_pass: false };

/** What stands in place of the cards once this seat can ask no more. */
function standingText({ view }: Scene, options: Options | null): [string, string] | null {
  if (view.winners.includes(view.seat ?? -1)) return [words.lastRound, words.youWereRight];
  if (view.out.includes(view.seat ?? -1))
    return [view.center ? words.centerCode : words.resign, words.youAreOut];
  if (options?.may_pass) return [words.lastTurn, words.lastTurnAdvice];
  return view.last_turn ? [words.lastRound, words.lastRoundAdvice] : null;
}

/** The open panel. When it goes, the focus returns to what opened it, or else to the cards. */
function usePanels() {
  const open = useSignal<Open>(null);
  const board = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (!opener.current || (focused && focused !== document.body)) return;
    const fallback = board.current?.querySelector(".offer button, .hand > button");
    const target = opener.current.isConnected ? opener.current : fallback;
    (target as HTMLElement | null)?.focus({ preventScroll: true });
  });
  return {
    board,
    open: open.value,
    show(panel: Open) {
      opener.current = document.activeElement;
      open.value = panel;
    },
    close() {
      open.value = null;
    },
  };
}
