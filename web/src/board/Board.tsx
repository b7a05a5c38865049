import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { MoveBody, Options } from "../backend/generated/types";
import type { Notebook } from "../sheets/notebook";
import { Heading, useTitle } from "../ui/page/Page";
import { Announcer } from "./Announcer";
import { CardsLeft } from "./dock/CardsLeft";
import { Dock, type Opened, PASS } from "./dock/Dock";
import { standingText } from "./dock/Standing";
import { verdict } from "./drama/end/outcome";
import { Opposite } from "./drama/Opposite";
import { End } from "./End";
import { useFocusReturn } from "./layout/useFocusReturn";
import { type Scene, turnText } from "./scene";
import { Hands } from "./sheet/hands/Hands";
import { Paper } from "./sheet/paper/Paper";
import { Strip } from "./sheet/Strip";
import { Tools } from "./sheet/tools/Tools";
import { usePen } from "./sheet/usePen";
import { words } from "./words";

interface Props {
  scene: Scene;
  options: Options | null;
  /** A shared phone has none once the game is over. */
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
  /** Notices, which take their room from the paper. */
  notices?: ComponentChildren;
  /** Something to show in place of the cards. */
  instead?: ComponentChildren;
  /** The coach's panel, which takes the cards' room. */
  coach?: ComponentChildren;
  /** What the end offers. */
  afterwards?: ComponentChildren;
}

const NO_MOVES = { ask: false, declare: false, may_pass: false };

/** The table screen: rivals, sheet, cards and the player's own tiles, all in view at once. */
export function Board(props: Props) {
  const { scene, sending, title } = props;
  const { view } = scene;
  const options = sending && props.options ? { ...props.options, ...NO_MOVES } : props.options;
  const standing = standingText(scene, props.options);
  const pen = usePen(scene, props.notebook);
  const thinking = pen.mode !== "idle";

  // One thing is open at a time. Someone else may ask the open card meanwhile.
  const tapped = useSignal<Opened>(null);
  const offered =
    tapped.value === PASS
      ? options?.may_pass
      : view.face_up.includes(tapped.value ?? "") && !standing;
  const opened = offered && !thinking && !props.coach && !view.over ? tapped.value : null;
  useLayoutEffect(() => {
    if (!opened) tapped.value = null;
  });
  const board = useFocusReturn(opened ?? (props.coach ? "coach" : null));
  useTitle(title ?? (view.over ? verdict(scene) : turnText(scene)));

  function open(what: Opened) {
    pen.close();
    tapped.value = what;
  }

  function play(move: MoveBody) {
    open(null);
    props.onMove(move);
  }

  const state = view.over ? "over" : options?.declare || options?.ask ? "to-move" : "";
  return (
    <main
      ref={board}
      class={`board ${state} ${thinking ? "thinking" : ""}`}
      style={{ "--tiles": scene.length }}
      data-moves={view.moves.length}
    >
      <header class="bar">
        <Heading class={title ? undefined : "unseen"}>{title ?? words.table}</Heading>
        {!title && <Opposite scene={scene} />}
        <div class="bar-tools">
          {!title && !view.over && <CardsLeft count={view.cards_left} />}
          {props.tools}
        </div>
      </header>
      <div class="notes">
        {props.notebook && <Hands scene={scene} pen={pen} />}
        <Paper scene={scene} pen={pen} />
        <div class="notices">{props.notices}</div>
      </div>
      <div class="keys">
        {props.notebook && <Strip scene={scene} pen={pen} />}
        {thinking && (
          <Tools
            scene={scene}
            pen={pen}
            options={options}
            onDeclare={(declare) => play({ declare })}
          />
        )}
      </div>
      {view.over ? (
        <div class="dock">
          <End scene={scene}>{props.afterwards}</End>
        </div>
      ) : (
        <Dock
          scene={scene}
          pen={pen}
          options={options}
          opened={opened}
          standing={standing}
          sending={sending}
          onOpen={open}
          onMove={play}
          hint={props.hint}
          instead={props.instead}
          coach={props.coach}
        />
      )}
      {!scene.silent && <Announcer scene={scene} />}
    </main>
  );
}
