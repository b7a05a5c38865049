import { useSignal } from "@preact/signals";
import { stored } from "../../../app/stored";
import type { Snapshot } from "../../../backend/generated/types";
import { resignedByClock } from "../../../board/drama/end/outcome";
import { endWords } from "../../../board/drama/words";
import { narrate, type Scene } from "../../../board/scene";
import { Dialog } from "../../../ui/controls/Dialog";
import { words } from "../words";

interface Props {
  snapshot: Snapshot;
  scene: Scene;
}

const MOST_SEATS = 30;
/** For the latest seats, as `table.seat`: how many moves had been made when the list was read. */
const read = stored<[seat: string, moves: number][]>("seats.read", []);

/** The reader's moves that a stand-in or the clock made. */
function madeForYou({ snapshot, scene: { view } }: Props) {
  // A snapshot that an earlier release stored on the device has no `stood_in`.
  const { stood_in: stoodIn = [], timed_out: timedOut } = snapshot;
  return [...view.moves.entries()]
    .filter(([, move]) => move.seat === view.seat)
    .map(([number, move], at) => ({ number, move, turn: at + 1, bot: stoodIn.includes(number) }))
    .filter(({ number, bot }) => bot || timedOut.includes(number));
}

/** Says what was done in the reader's name, until they have looked at it. */
export function MadeForYou(props: Props) {
  const { view, table } = props.scene;
  const open = useSignal(false);
  const seat = `${table}.${view.seat}`;
  const from = read.value.find(([it]) => it === seat)?.[1] ?? 0;
  const resigned = resignedByClock(props.scene, view.seat);
  const unread = madeForYou(props).filter(({ number }) => number >= from);
  const byBot = unread.filter(({ bot }) => bot).length;
  const byClock = resigned ? 0 : unread.length - byBot;
  function close() {
    open.value = false;
    read.update((all) => [
      ...all.filter(([it]) => it !== seat).slice(1 - MOST_SEATS),
      [seat, view.moves.length],
    ]);
  }
  return (
    <>
      {resigned && view.ending !== "resigned" && (
        <p class="notice" role="status">
          {endWords.youTimedOut}
        </p>
      )}
      {byBot + byClock > 0 && (
        <p class="notice with-button" role="status">
          <span>
            {byBot > 0 && words.botMoved(byBot)} {byClock > 0 && words.clockMoved(byClock)}
          </span>
          <button type="button" class="plain" onClick={() => (open.value = true)}>
            {words.seeMoves}
          </button>
        </p>
      )}
      {open.value && (
        <Dialog title={words.madeForYou} onClose={close}>
          <Moves {...props} />
        </Dialog>
      )}
    </>
  );
}

/** The same list, for the menu, where it stays. */
export function MadeForYouList(props: Props) {
  if (!madeForYou(props).length) return null;
  return (
    <details>
      <summary>{words.madeForYou}</summary>
      <Moves {...props} />
    </details>
  );
}

function Moves(props: Props) {
  return (
    <dl class="made-for-you">
      {madeForYou(props).map(({ number, move, turn, bot }) => (
        <div key={number}>
          <dt>{bot ? words.botTurn(turn) : words.clockTurn(turn)}</dt>
          <dd>{narrate(props.scene, move)}</dd>
        </div>
      ))}
    </dl>
  );
}
