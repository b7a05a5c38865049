import type { ComponentChildren } from "preact";
import type { MoveBody, Options } from "../../backend/generated/types";
import type { Scene } from "../scene";
import type { Pen } from "../sheet/pen";
import { words } from "../words";
import { Cards } from "./Cards";
import { CardPanel, PassPanel } from "./Confirm";
import { Rack } from "./Rack";
import { Standing } from "./Standing";

/** What waits for a second tap: a card, by its id, or a pass. */
export type Opened = string | null;
export const PASS = "pass";

interface Props {
  scene: Scene;
  pen: Pen;
  options: Options | null;
  opened: Opened;
  /** Why the seat can ask no more. */
  standing: [string, string] | null;
  sending?: boolean;
  onOpen: (opened: Opened) => void;
  onMove: (move: MoveBody) => void;
  hint: ComponentChildren;
  instead: ComponentChildren;
  coach: ComponentChildren;
}

/** The player's side of the table: the cards, the rack and Declare. */
export function Dock(props: Props) {
  const { scene, pen, options, opened, standing, sending, onOpen, onMove, instead } = props;
  const { view } = scene;
  const declaring = pen.mode === "declaring";
  const close = () => onOpen(null);
  return (
    <div class="dock">
      {opened === PASS && <PassPanel onPass={() => onMove({ pass: true })} onClose={close} />}
      {opened && opened !== PASS && (
        <CardPanel
          key={opened}
          scene={scene}
          card={opened}
          options={options}
          onAsk={(ask) => onMove({ ask })}
          onClose={close}
        />
      )}
      <div class="offer">
        {props.coach ||
          (standing || instead ? (
            <Standing text={standing} center={view.center}>
              {instead}
              {options?.may_pass && (
                <button
                  type="button"
                  class="button"
                  aria-expanded={opened === PASS}
                  onClick={() => onOpen(PASS)}
                >
                  {words.pass}
                </button>
              )}
            </Standing>
          ) : (
            <Cards
              cards={view.face_up}
              length={scene.length}
              marked={scene.pointing?.card}
              opened={opened ?? undefined}
              live
              onTap={onOpen}
            />
          ))}
      </div>
      {view.hand && (
        <section class="hand" aria-label={words.yourTiles}>
          <Rack scene={scene} hand={view.hand} />
          {props.hint && (
            // The sheet's tools would hide the hint.
            <div onClickCapture={pen.close}>{props.hint}</div>
          )}
          <button
            type="button"
            class={`button ${options?.declare && !declaring ? "primary" : ""}`}
            disabled={!options?.playing}
            aria-expanded={declaring}
            onClick={() => (declaring ? pen.close() : pen.declare())}
          >
            {sending ? words.sending : words.declare}
          </button>
        </section>
      )}
    </div>
  );
}
