import { useMemo } from "preact/hooks";
import { isolate } from "../../app/bilingual";
import { href } from "../../app/place";
import { common } from "../../app/words";
import type { TableSession } from "../../backend/backend";
import type { SeatView, Snapshot } from "../../backend/generated/types";
import { Board } from "../../board/Board";
import { withSuspense } from "../../board/drama/withSuspense";
import { endWords } from "../../board/drama/words";
import { nameOf, type Scene } from "../../board/scene";
import { sitters } from "../../board/seats";
import { Alert, useAction } from "../../ui/controls/action";
import { Copy } from "../../ui/controls/Copy";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/loading/lazy";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { AtEvent } from "../club/hook";
import { useHints } from "../hints/hints";
import { InviteReach } from "../lobby/parts/InviteReach";
import { useInvite } from "../lobby/useInvite";
import { TurnOffer } from "../push/parts";
import { Offline } from "./Offline";
import { Away } from "./parts/Away";
import { Clock } from "./parts/Clock";
import { MadeForYou, MadeForYouList } from "./parts/MadeForYou";
import { Menu } from "./parts/Menu";
import { ReactionBubble, ReactionButtons } from "./parts/Reactions";
import { Series } from "./parts/Series";
import { TurnAlert } from "./parts/TurnAlert";
import { goOn, mayRematch, RematchNews, useRematchFollowed } from "./rematch/Rematch";
import { Unseated } from "./seats/Unseated";
import { words } from "./words";

const Cover = lazy(async () => (await import("./parts/Cover")).Cover);
const Watch = lazy(async () => withSuspense((await import("../watch/Watch")).Watch));
const FirstMove = lazy(async () => (await import("../find/Rated")).FirstMove, true);
const FindAnother = lazy(async () => (await import("../find/Rated")).FindAnother, true);
const NewRating = lazy(async () => (await import("../rating/NewRating")).NewRating, true);
const LiveBoard = withSuspense(Board);

interface Props {
  live: TableSession;
  snapshot: Snapshot;
}

/** A game, drawn on the board, or under its cover on a shared phone. */
export function Game({ live, snapshot, view }: Props & { view: SeatView }) {
  const { held, players, options } = snapshot;
  const shared = held.length > 1;
  const covered = shared && (view.over || view.seat === null || view.seat !== live.uncovered.value);
  const seat = covered ? null : view.seat;
  const notebook = useMemo(() => (seat === null ? null : live.notebook(seat)), [live, seat]);
  const hints = useHints((wish) => live.hint(wish), notebook, view.moves.length);
  useRematchFollowed(snapshot);
  const hinting = snapshot.may_hint;
  const scene: Scene = {
    view: covered ? publicPart(view) : view,
    sitters: sitters(snapshot),
    table: live.id,
    length: snapshot.code_length,
    help: covered ? null : snapshot.help,
    timedOut: snapshot.timed_out,
    pointing: hinting ? hints.pointing : null,
  };
  const next = held.some((place) => players[place]?.seat === view.turn) ? view.turn : null;

  if (covered && !view.over) {
    return (
      <Cover
        scene={scene}
        next={next}
        waiting={live.uncovered.value !== null}
        failure={live.onDevice ? words.stillCoveredHere : words.stillCovered}
        onShow={(shown) => live.uncover(shown)}
      >
        <Offline live={live} />
        <Clock snapshot={snapshot} />
      </Cover>
    );
  }
  const tools = (
    <>
      <Clock snapshot={snapshot} />
      <Menu onResign={options?.resign ? () => live.play({ resign: true }) : undefined}>
        {(close) => <TableMenu live={live} snapshot={snapshot} scene={scene} close={close} />}
      </Menu>
      <ReactionBubble snapshot={snapshot} />
      {!shared && <TurnAlert view={view} />}
    </>
  );
  const madeForYou = <MadeForYou snapshot={snapshot} scene={scene} />;
  const unseated = <Unseated snapshot={snapshot} />;
  // The end's scene covers the table's notices.
  const afterwards = (
    <>
      {madeForYou}
      {unseated}
      <Afterwards live={live} snapshot={snapshot} />
      {snapshot.rated && <FindAnother snapshot={snapshot} />}
    </>
  );
  if (!held.length) {
    const notices = (
      <>
        <AtEvent live={live} />
        <Offline live={live} />
        {!view.over && unseated}
      </>
    );
    return <Watch scene={scene} tools={tools} notices={notices} afterwards={afterwards} />;
  }
  return (
    <LiveBoard
      scene={scene}
      options={covered ? null : options}
      notebook={notebook}
      sending={live.pending.value.some(
        (sent) => sent.move.resign || sent.number >= view.moves.length,
      )}
      onMove={(move) => live.play(move)}
      tools={tools}
      notices={
        <>
          <AtEvent live={live} />
          <Offline live={live} />
          {live.online.value && <Away live={live} snapshot={snapshot} scene={scene} />}
          {snapshot.rated && <FirstMove snapshot={snapshot} />}
          {!view.over && madeForYou}
          <TurnOffer snapshot={snapshot} />
          {hinting && hints.notice(scene)}
        </>
      }
      hint={hinting && hints.button}
      coach={hinting && hints.panel(scene)}
      instead={
        shared &&
        next !== null &&
        next !== seat && (
          <>
            <p>{words.takeNotes}</p>
            <button type="button" class="button primary" onClick={() => live.uncover(null)}>
              {words.passPhone(isolate(nameOf(scene, next)))}
            </button>
          </>
        )
      }
      afterwards={afterwards}
    />
  );
}

/** The last seat's view lingers for a moment after the cover is on, and none of it may show. */
function publicPart(view: SeatView): SeatView {
  const shown = { ...view, seat: null, hand: null };
  if (view.over || view.seat === null) return shown;
  const moves = view.moves.map((move) =>
    move.declare && view.center ? { ...move, declare: null } : move,
  );
  return { ...shown, center: null, moves };
}

function TableMenu({ live, snapshot, scene, close }: Props & { scene: Scene; close: () => void }) {
  const { held, players } = snapshot;
  const company = players.some((player, place) => !player.bot && !held.includes(place));
  return (
    <>
      <Series snapshot={snapshot} />
      {held.length > 0 && company && <ReactionButtons live={live} onSaid={close} />}
      {held.length > 1 && snapshot.phase === "playing" && (
        <button type="button" class="button" onClick={() => live.uncover(null)}>
          {words.hideTiles}
        </button>
      )}
      <MadeForYouList snapshot={snapshot} scene={scene} />
      {live.onDevice ? <p class="hint">{words.onDevice}</p> : <WatchLink live={live} />}
    </>
  );
}

function WatchLink({ live }: { live: TableSession }) {
  const invite = useInvite(live);
  return (
    <details>
      <summary>{words.watchLink}</summary>
      {invite.value ? (
        <Copy text={invite.value.url} label={words.watchLink} action={words.copyWatchLink} />
      ) : (
        <UnloadedPart load={invite} />
      )}
      <InviteReach load={invite} />
    </details>
  );
}

function Afterwards({ live, snapshot }: Props) {
  const { run, busy, error } = useAction();
  const rematch = async () => goOn(await live.rematch());
  return (
    <>
      <Series snapshot={snapshot} />
      {snapshot.rated && snapshot.held.length > 0 && <NewRating table={live.id} />}
      <RematchNews live={live} snapshot={snapshot} />
      <Alert message={error} />
      <ReactionBubble snapshot={snapshot} />
      <AtEvent live={live} end />
      <div class="buttons">
        {mayRematch(snapshot) && (
          <button
            type="button"
            class="button primary"
            aria-busy={busy}
            onClick={() => run(rematch)}
          >
            {endWords.playAgain}
          </button>
        )}
        <a class="button" href={href(`/review/${live.id}`)}>
          {common.review}
        </a>
        <a class="button narrow" href={href("/")} aria-label={common.home}>
          <Icon name="home" />
        </a>
      </div>
    </>
  );
}
