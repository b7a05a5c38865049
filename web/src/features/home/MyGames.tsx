import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { date, isolate, list, n } from "../../app/bilingual";
import { href, STATIC_SITE } from "../../app/place";
import { type Level, levelNames } from "../../app/words";
import { backend, warmUp } from "../../backend";
import { knownGames, type ListedGame, serverAway } from "../../backend/games";
import { hasEngine } from "../../backend/local/loading";
import { Icon } from "../../ui/Icon";
import "./my-games.css";
import type { GameSummary } from "../../backend/generated/types";
import { Avatar } from "../../board/drama/Avatar";
import { looks } from "../../board/seats";
import { engineState } from "../../offline/engine";
import { Load } from "../../ui/loading/load";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { useStarted } from "../../ui/loading/useLoad";
import { isSetAside } from "../club/player/called";
import { Removals } from "../play/seats/Removals";
import { gameWords as words } from "./words";

const REFRESH_MS = 20_000;
const FIRST_FEW = 2;
const games = new Load(() => backend.games());

export const LostSeats = () => <Removals games={games.state.value.value} />;

export function RunningGames() {
  const all = useSignal(false);
  const loaded = useStarted(games);
  useEffect(() => {
    const load = () => document.hidden || games.start();
    const timer = setInterval(load, REFRESH_MS);
    addEventListener("visibilitychange", load);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", load);
    };
  }, []);
  useEffect(warmUp, [engineState.value.kind]);
  const running = knownGames.value.running.filter(({ table }) => !isSetAside(table));
  // Those that wait for you come first, and none of them is folded away.
  const due = running.filter((game) => game.your_turn).length;
  const shown = all.value ? running : running.slice(0, Math.max(due, FIRST_FEW));
  // With the engine, having no connection is no failure: the games that need one say so.
  const expected = hasEngine.value && loaded.delay?.kind === "unreachable";
  const failed = !expected && (loaded.delay ?? loaded.error);
  if (!running.length && !failed) return null;
  return (
    <section class="games" aria-label={words.running}>
      <h2 class="unseen">{words.running}</h2>
      {failed && (
        <UnloadedPart
          load={loaded}
          failed={running.length ? words.notRefreshed : words.notLoaded}
        />
      )}
      {running.length > 0 && <GameList games={shown} />}
      {shown.length < running.length && (
        <button type="button" class="plain" onClick={() => (all.value = true)}>
          {words.showAll} ({n(running.length)})
        </button>
      )}
    </section>
  );
}

export function FinishedGames() {
  const { finished, record, running } = knownGames.value;
  const past = [...running.filter(({ table }) => isSetAside(table)), ...finished];
  return (
    <>
      {past.length > 0 && (
        <details class="games">
          <summary>{words.finished}</summary>
          {record.length > 0 && (
            <table class="record">
              <thead>
                <tr>
                  {[words.against, words.won, words.lost, words.noWinner].map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {record.map(({ level, won, lost, drawn, all_won: allWon }) => (
                  <tr key={level}>
                    <th scope="row">{levelNames[level as Level]}</th>
                    <td>{n(won + allWon)}</td>
                    <td>{n(lost)}</td>
                    <td>{n(drawn - allWon)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          <GameList games={past} />
        </details>
      )}
      {!STATIC_SITE && [...finished, ...running].some((game) => !game.onDevice) && (
        <a class="plain centered" href={href("/devices")}>
          {words.moveSeats}
        </a>
      )}
    </>
  );
}

function GameList({ games }: { games: ListedGame[] }) {
  return (
    <ul>
      {games.map((game) => {
        const rivals = looks(game.players).filter(
          ({ name }, place) => name && (game.held.length > 1 || !game.held.includes(place)),
        );
        const names = list(rivals.map(({ name }) => isolate(name)));
        const away = !game.onDevice && serverAway.value;
        const state = away && !game.outcome && game.phase !== "over" ? "unreached" : stateOf(game);
        return (
          <li key={game.table}>
            <a href={href(`/t/${game.table}`)}>
              <span class="faces">
                {rivals.map((rival) => (
                  <Avatar key={rival.name} sitter={rival} />
                ))}
              </span>
              <span class="against">
                <span class="name">{names || words.newTable}</span>
                <small>
                  {date(game.since * 1000)}
                  {game.onDevice && !STATIC_SITE && (
                    <span class="on-device">
                      <Icon name="phone" />
                      {words.onDevice}
                    </span>
                  )}
                  {away && state !== "unreached" && <span>{words.unreached}</span>}
                </small>
              </span>
              <b class={state === "shared" ? "won" : state}>{words[state]}</b>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function stateOf({ table, your_turn: due, shared_win: shared, outcome, phase }: GameSummary) {
  if (phase === "playing" && isSetAside(table)) return "setAside";
  if (due) return "due";
  if (shared) return "shared";
  if (outcome === "drawn") return "noWinner";
  return outcome ?? (phase === "closed" ? "over" : phase);
}
