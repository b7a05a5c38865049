import { useSignal } from "@preact/signals";
import { date, isolate, list, n } from "../../../app/bilingual";
import { href } from "../../../app/place";
import { common, type Level, levelNames } from "../../../app/words";
import { knownGames } from "../../../backend/games";
import type { Me, PastGame, Tally } from "../../../backend/generated/types";
import { leftOut } from "../../../backend/people/history";
import { playerNames } from "../../../board/seats";
import { gameWords } from "../../home/words";
import { words } from "../words";

const FIRST_FEW = 5;

export function Results({ me }: { me?: Me | null }) {
  const all = useSignal(false);
  const { record } = knownGames.value;
  const tallies: [string, Tally | undefined][] = [
    [words.people, me?.people],
    [words.ratedOnes, me?.rated],
    ...record.map((it): [string, Tally] => [words.bots(levelNames[it.level as Level]), it]),
  ];
  const played = tallies.filter((row): row is [string, Tally] => total(row[1]) > 0);
  const games = me?.results ?? [];
  const shown = all.value ? games : games.slice(0, FIRST_FEW);
  return (
    <section class="paper stack tight" aria-labelledby="results-title">
      <h2 id="results-title">{words.results}</h2>
      {!played.length && !games.length && <p class="hint">{words.noResults}</p>}
      {played.length > 0 && (
        <table class="tallies">
          <thead>
            <tr>
              {[gameWords.against, gameWords.won, gameWords.lost, gameWords.noWinner].map((it) => (
                <th key={it} scope="col">
                  {it}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {played.map(([label, tally]) => (
              <TallyRow key={label} label={label} tally={tally} />
            ))}
          </tbody>
        </table>
      )}
      {shown.length > 0 && (
        <ul class="past-games" aria-label={words.latestGames}>
          {shown.map((game) => (
            <Past key={game.table} game={game} />
          ))}
        </ul>
      )}
      {shown.length < games.length && (
        <button type="button" class="plain" onClick={() => (all.value = true)}>
          {gameWords.showAll} ({n(games.length)})
        </button>
      )}
      {leftOut.value.length > 0 && (
        <p class="notice">
          {words.leftOut(leftOut.value.length)} {leftOut.value[0]}
        </p>
      )}
    </section>
  );
}

const total = (tally?: Tally) => (tally ? tally.won + tally.lost + tally.drawn : 0);

function TallyRow({ label, tally }: { label: string; tally: Tally }) {
  const counts = [tally.won + tally.all_won, tally.lost, tally.drawn - tally.all_won];
  return (
    <tr>
      <th scope="row">
        {label}
        <span class="shares" aria-hidden="true">
          {counts.map((count, at) => (
            <i key={at} style={{ flexGrow: count }} />
          ))}
        </span>
      </th>
      {counts.map((count, at) => (
        <td key={at}>{n(count)}</td>
      ))}
    </tr>
  );
}

function Past({ game }: { game: PastGame }) {
  const { outcome, rating_change: change } = game;
  // Someone who has deleted themselves is counted among the players, but not named.
  const deleted = game.players - 1 - game.rivals.length - game.bots.length;
  const rivals = playerNames([
    ...game.rivals.map((name) => ({ name, bot: null })),
    ...Array.from({ length: deleted }, () => ({ name: null, bot: null, open: false })),
    ...game.bots.map((bot) => ({ name: null, bot })),
  ]);
  const state = game.shared_win ? "shared" : outcome === "drawn" ? "noWinner" : (outcome ?? "over");
  return (
    <li>
      <a href={href(`/review/${game.table}`)}>
        <span>
          <span class="name">{outcome ? list(rivals.map(isolate)) : common.onePhone}</span>
          <small>
            {date(game.finished_at * 1000)}
            {game.offline && ` – ${words.playedOffline}`}
          </small>
        </span>
        {change !== null && <span dir="ltr">{(change < 0 ? "−" : "+") + n(Math.abs(change))}</span>}
        <b data-state={state}>{gameWords[state]}</b>
      </a>
    </li>
  );
}
