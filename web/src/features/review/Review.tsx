import { href, shareLink } from "../../app/place";
import { common } from "../../app/words";
import { backend, isOnDevice, recordLink } from "../../backend";
import type {
  Review as Findings,
  Frame,
  SeenMove,
  ShownReview,
} from "../../backend/generated/types";
import { Cards } from "../../board/dock/Cards";
import { Avatar } from "../../board/drama/Avatar";
import { Result } from "../../board/End";
import type { Scene } from "../../board/scene";
import { looks, playerNames } from "../../board/seats";
import { Hands } from "../../board/sheet/hands/Hands";
import { Paper } from "../../board/sheet/paper/Paper";
import { Strip } from "../../board/sheet/Strip";
import { usePen } from "../../board/sheet/usePen";
import { words as table } from "../../board/words";
import { Copy } from "../../ui/controls/Copy";
import { SaveFile } from "../../ui/controls/files";
import { IconButton } from "../../ui/Icon";
import { Unloaded } from "../../ui/loading/Unloaded";
import { useLoad } from "../../ui/loading/useLoad";
import { Page } from "../../ui/page/Page";
import { cardOf, questionName } from "../../ui/pieces/questions";
import { CodeRow, tilesOf } from "../../ui/pieces/Tile";
import { Chart } from "./Chart";
import { Legend } from "./Legend";
import { usePlace } from "./place";
import { Retry } from "./Retry";
import { Known, Summary } from "./Summary";
import { Badge, Comment } from "./Verdict";
import { words } from "./words";
import "./review.css";

export function Review({ id }: { id: string }) {
  const loaded = useLoad(
    () => backend.review(id),
    [id],
    (shown) => !shown.review,
  );
  const reply = loaded.value;
  if (!reply || loaded.delay || loaded.error)
    return (
      <Unloaded load={loaded}>
        <a class="button" href={href("/review")}>
          {words.openRecord}
        </a>
      </Unloaded>
    );
  if (reply.review) return <Stepping id={id} shown={reply} review={reply.review} />;
  return (
    <Page title={common.review}>
      <label class="paper stack centered">
        {words.working}
        <progress value={reply.done} max={reply.total} />
      </label>
    </Page>
  );
}

const firstPerson = ({ players }: ShownReview) => players.find(({ bot }) => !bot)?.seat ?? 0;

/** The game after that many moves, from one seat. */
function sceneAt(shown: ShownReview, step: number, seat: number): Scene {
  const { view, helps } = shown.frames[step] as Frame;
  const { players } = shown;
  const names = playerNames(players).map((name, at) => name || words.seatNumber(at + 1));
  const hand = shown.hands[seat] ?? "";
  return {
    view: { ...view, seat, hand, moves: shown.moves.slice(0, step) },
    sitters: looks(players, names)
      .map((look, place) => ({ ...look, seat: players[place]?.seat ?? place }))
      .sort((one, other) => one.seat - other.seat),
    length: tilesOf(hand).length,
    help: helps[seat],
    guest: seat !== shown.you,
  };
}

function Stepping({ id, shown, review }: { id: string; shown: ShownReview; review: Findings }) {
  const place = usePlace();
  const last = review.moves.length;
  const seat = Math.min(place.seat ?? shown.you ?? firstPerson(shown), review.seats.length - 1);
  const step = Math.min(place.step ?? 0, last);
  const stepTo = (to: number) => place.move({ step: Math.max(0, Math.min(to, last)) });

  const again = review.moves[place.retry ?? -1];
  if (again && place.retry !== null) {
    return (
      <Retry
        id={id}
        scene={sceneAt(shown, place.retry, again.seat)}
        options={shown.frames[place.retry]?.options ?? null}
        onClose={place.endRetry}
      />
    );
  }

  const number = step - 1;
  const judged = review.moves[number];
  const before = shown.frames[Math.max(number, 0)]?.view;
  const scene = { ...sceneAt(shown, step, seat), pointing: judged };
  const names = scene.sitters.map(({ name }, at) => (at === shown.you ? common.you : name));
  const summed = { review, scene: sceneAt(shown, last, seat), own: seat === shown.you };
  const retry = place.startRetry;
  const open = judged ? before?.turn === judged.seat : last > 0;
  return (
    <Page title={common.review} class="review">
      <div class="stack tight">
        <section class="paper stack tight">
          <Legend
            review={review}
            names={names.map((name, at) =>
              names.length > 2 && at !== shown.you ? (scene.sitters[at]?.short ?? name) : name,
            )}
            sitters={scene.sitters}
            seat={seat}
            step={step}
            onSeat={(at) => place.move({ seat: at })}
          />
          <div class="stepper" dir="ltr">
            <h2 dir="auto">{words.race}</h2>
            <IconButton icon="back" label={words.earlier} onClick={() => stepTo(step - 1)} />
            <Chart
              review={review}
              names={names}
              sitters={scene.sitters}
              seat={seat}
              step={step}
              onStep={stepTo}
            />
            <IconButton icon="next" label={words.later} onClick={() => stepTo(step + 1)} />
            <p dir="auto">
              {words.step(step, last)}
              {judged && ` (${words.turn(judged.turn)})`}
            </p>
          </div>
          <div class="stack tight judged" aria-live="polite">
            {judged ? (
              <>
                <p class="deed">
                  <Avatar sitter={scene.sitters[judged.seat]} size={22} />
                  <span class="name" dir="auto">
                    {names[judged.seat]}
                  </span>
                  <Made move={shown.moves[number] as SeenMove} />
                  <Badge {...judged} />
                </p>
                <Comment scene={scene} judged={judged} />
                {review.seats[judged.seat]?.known?.move === number && (
                  <Known
                    review={review}
                    scene={sceneAt(shown, last, judged.seat)}
                    own={judged.seat === shown.you}
                  />
                )}
                {judged.loss > 0 && open && (
                  <button type="button" class="plain" onClick={() => retry(number)}>
                    {words.retryThis}
                  </button>
                )}
              </>
            ) : (
              <Summary {...summed} names={names} onRetry={retry} onStep={stepTo} />
            )}
          </div>
        </section>
      </div>
      <div class="stack tight">
        <Notes scene={scene} />
        <div class="dock">
          {scene.view.over ? (
            <Result scene={scene} />
          ) : (
            <>
              {before && open && (
                <Cards
                  cards={before.face_up}
                  length={scene.length}
                  marked={judged?.best?.ask && cardOf(judged.best.ask)}
                  onTap={() => retry(Math.max(number, 0))}
                />
              )}
              <CodeRow code={scene.view.hand ?? ""} lettered />
            </>
          )}
        </div>
      </div>
      <Keeping id={id} seat={seat} you={shown.you} />
    </Page>
  );
}

function Notes({ scene }: { scene: Scene }) {
  const pen = usePen(scene, null);
  return (
    <>
      <Hands scene={scene} pen={pen} />
      <Paper scene={scene} pen={pen} />
      <Strip scene={scene} pen={pen} />
    </>
  );
}

function Made({ move }: { move: SeenMove }) {
  if (move.declare) return <CodeRow code={move.declare} size="tiny" />;
  return (
    <span>{move.ask ? questionName(move.ask) : move.pass ? table.passed : table.resigned}</span>
  );
}

function Keeping({ id, seat, you }: { id: string; seat: number; you: number | null }) {
  // Nobody else can open a link to what is on this device.
  const onDevice = useLoad(() => isOnDevice(id), [id]);
  const text = async () =>
    JSON.stringify({ ...(await backend.record(id)), you: you ?? undefined }, null, 1);
  const link = onDevice.value === false ? recordLink(id, you) : undefined;
  return (
    <section class="paper stack tight keeping">
      {onDevice.value === false && (
        <Copy
          text={shareLink(`/review/${id}?seat=${seat}`)}
          label={words.link}
          action={words.copyLink}
        />
      )}
      <SaveFile label={words.download} name={`ramz-${id}.json`} text={text} link={link} />
    </section>
  );
}
