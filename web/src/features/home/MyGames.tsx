import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { date, isolate, list, n } from "../../app/bilingual";
import { type Level, levelNames } from "../../app/words";
import { backend } from "../../backend";
import type { GameSummary } from "../../backend/generated/types";
import { playerNames } from "../../board/seats";
import { words as table } from "../../board/words";
import { Load } from "../../ui/loading/load";
import { UnloadedPart } from "../../ui/loading/Unloaded";
import { useStarted } from "../../ui/loading/useLoad";
import { gameWords as words } from "./words";

const REFRESH_MS = 20_000;
const FIRST_FEW = 3;
const games = new Load(() => backend.games());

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
  const running = loaded.value?.running ?? [];
  const failed = loaded.delay ?? loaded.error;
  if (!running.length && !failed) return null;
  return (
    <section class="games" aria-label={words.running}>
      <h2>{words.running}</h2>
      {failed && (
        <UnloadedPart load={loaded} failed={loaded.value ? words.notRefreshed : words.notLoaded} />
      )}
      {running.length > 0 && <GameList games={all.value ? running : running.slice(0, FIRST_FEW)} />}
      {!all.value && running.length > FIRST_FEW && (
        <button type="button" class="plain" onClick={() => (all.value = true)}>
          {words.showAll} ({n(running.length)})
        </button>
      )}
    </section>
  );
}

export function FinishedGames() {
  const { finished = [], record = [], running = [] } = games.state.value.value ?? {};
  return (
    <>
      {finished.length > 0 && (
        <details class="games">
          <summary>{words.finished}</summary>
          {record.length > 0 && (
            <table class="record">
              <thead>
                <tr>
                  {[words.against, words.won, words.lost, words.drawn].map((heading) => (
                    <th key={heading} scope="col">
                      {heading}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {record.map(({ level, won, lost, drawn }) => (
                  <tr key={level}>
                    <th scope="row">{levelNames[level as Level]}</th>
                    <td>{n(won)}</td>
                    <td>{n(lost)}</td>
                    <td>{n(drawn)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          <GameList games={finished} />
        </details>
      )}
      {finished.length + running.length > 0 && (
        <a class="plain centered" href="/move-away">
          {words.moveSeats}
        </a>
      )}
    </>
  );
}

function GameList({ games }: { games: GameSummary[] }) {
  return (
    <ul>
      {games.map((game) => {
        const names = playerNames(game.players).filter(
          (name, place) => name && (game.held.length > 1 || !game.held.includes(place)),
        );
        return (
          <li key={game.table}>
            <a href={`/t/${game.table}`}>
              <span class="name">{list(names.map(isolate)) || words.newTable}</span>
              <small>{date(game.since * 1000)}</small>
              <b class={game.your_turn ? "due" : (game.outcome ?? undefined)}>{status(game)}</b>
            </a>
          </li>
        );
      })}
    </ul>
  );
}

function status({ your_turn: due, outcome, phase }: GameSummary): string {
  if (due) return table.yourTurn;
  return words[outcome ?? (phase === "closed" ? "over" : phase)];
}
