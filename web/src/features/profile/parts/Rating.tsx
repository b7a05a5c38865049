import { n } from "../../../app/bilingual";
import { href } from "../../../app/place";
import { playerName } from "../../../app/settings";
import { common } from "../../../app/words";
import type { Me } from "../../../backend/generated/types";
import { words } from "../words";
import { Curve, type Point } from "./Curve";

/** Three round values that have all of these between them. */
export function gridAround(values: number[]): number[] {
  const low = Math.floor(Math.min(...values) / 50) * 50;
  const step = Math.max(25, Math.ceil((Math.max(...values) - low) / 50) * 25);
  return [low, low + step, low + 2 * step];
}

/** The curve, led by the rating before its first game while that game is among the latest. */
export function ratingPoints({ curve, results }: Pick<Me, "curve" | "results">): Point[] {
  const points = curve.map(({ at, rating }) => ({ at, value: rating }));
  const [first] = points;
  const change = results.find((game) => game.finished_at === first?.at)?.rating_change ?? null;
  if (!first || change === null) return points;
  return [{ at: first.at, value: first.value - change, label: words.atFirst }, ...points];
}

export function Rating({ me }: { me: Me }) {
  const { rating, rated_games: games, provisional } = me;
  const points = ratingPoints(me);
  // Such a server has no rated games.
  if (!me.public && !games) return null;
  return (
    <section class="paper stack tight" aria-label={words.rating}>
      <div class="rated-player">
        <p class="rating-star">
          <small>{words.rating}</small> <b>{n(rating)}</b>
        </p>
        <div>
          <h2 class="name">
            <bdi>{me.name ?? (playerName.value.trim() || common.player)}</bdi>
          </h2>
          <p class="hint">{games ? words.ratedGames(games) : words.noRatedGames}</p>
          {games > 0 && provisional && <p class="hint">{words.settling}</p>}
        </div>
      </div>
      {points.length > 0 && (
        <Curve
          title={words.ratingCurve}
          measure={words.rating}
          points={points}
          grid={gridAround(points.map(({ value }) => value))}
          say={n}
        />
      )}
      {me.public && (
        <div class="buttons">
          <a class="button" href={href("/find")}>
            {words.playRated}
          </a>
          <a class="button" href={href("/leaderboard")}>
            {words.leaderboard}
          </a>
        </div>
      )}
    </section>
  );
}
