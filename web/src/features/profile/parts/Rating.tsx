import { n } from "../../../app/bilingual";
import { href } from "../../../app/place";
import { playerName } from "../../../app/settings";
import { common } from "../../../app/words";
import type { Me } from "../../../backend/generated/types";
import { words } from "../words";
import { Curve } from "./Curve";

/** Three round values that have all of these between them. */
export function gridAround(values: number[]): number[] {
  const low = Math.floor(Math.min(...values) / 50) * 50;
  const step = Math.max(25, Math.ceil((Math.max(...values) - low) / 50) * 25);
  return [low, low + step, low + 2 * step];
}

export function Rating({ me }: { me: Me }) {
  const { rating, rated_games: games, provisional, curve } = me;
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
      {curve.length > 0 && (
        <Curve
          title={words.ratingCurve}
          measure={words.rating}
          points={curve.map(({ at, rating: value }) => ({ at, value }))}
          grid={gridAround(curve.map((point) => point.rating))}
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
