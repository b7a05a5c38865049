import { isolate } from "../../../app/bilingual";
import type { TableSession } from "../../../backend/backend";
import type { Snapshot } from "../../../backend/generated/types";
import { nameOf, type Scene } from "../../../board/scene";
import { Alert, useAction } from "../../../ui/controls/action";
import { useCountdown } from "../../../ui/countdown";
import { words } from "../words";
import { duration } from "./Clock";

// A reload is no absence, so the first seconds pass in silence.
const SILENT_ABOVE = 110;

/**
 * The player to move is away: how long until a bot may stand in, and then the button for it.
 * A guest bot that has halted is named at once, whoever is to move.
 */
export function Away({
  live,
  snapshot,
  scene,
}: {
  live: TableSession;
  snapshot: Snapshot;
  scene: Scene;
}) {
  const left = useCountdown(snapshot.stand_in_after, snapshot);
  const { run, error } = useAction();
  const seat = scene.view.turn;
  if (seat === null) return null;
  const away = left !== null && left <= SILENT_ABOVE;
  const name = (of: number | null) => isolate(nameOf(scene, of ?? 0));
  const racing = snapshot.players.filter(
    (it) => !it.stand_in && !scene.view.out.includes(it.seat ?? 0),
  );
  const news = racing.flatMap(({ halted, seat }) =>
    halted ? words.halted(name(seat), halted) : [],
  );
  if (away && !racing.some((it) => it.halted && it.seat === seat))
    news.push(words.isAway(name(seat)));
  if (news.length === 0) return null;
  return (
    <>
      <p class="notice with-button">
        <span>
          {news.join(" ")} {away && left > 0 && words.standInAfter(duration(left))}
        </span>
        {left === 0 && (
          <button type="button" class="plain" onClick={() => run(() => live.standIn(seat))}>
            {words.callStandIn}
          </button>
        )}
      </p>
      <Alert message={error} />
    </>
  );
}
