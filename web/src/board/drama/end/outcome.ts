import { isolate, list } from "../../../app/bilingual";
import { nameOf, type Scene } from "../../scene";
import { endWords } from "../words";

export type Outcome = "won" | "shared" | "lost" | "resigned" | "nobody";

/** How the game ended for the reader. A watcher celebrates with whoever won. */
export function outcomeOf({ view: { winners, seat, ending, moves } }: Scene): Outcome {
  const gaveUp = moves.some((move) => move.resign && move.seat === seat);
  if (ending === "resigned" || gaveUp) return "resigned";
  if (!winners.length) return "nobody";
  if (seat !== null && !winners.includes(seat)) return "lost";
  return winners.length > 1 ? "shared" : "won";
}

export function verdict(scene: Scene): string {
  const { winners, seat } = scene.view;
  const names = list(winners.map((winner) => isolate(nameOf(scene, winner))));
  if (winners.length !== 1) return winners.length ? endWords.shared(names) : endWords.noWinner;
  return winners[0] === seat && !scene.guest ? endWords.youWon : endWords.won(names);
}

export function resignedByClock({ view, timedOut = [] }: Scene, seat: number | null): boolean {
  return timedOut.some((at) => view.moves[at]?.resign && view.moves[at].seat === seat);
}

export function reason(scene: Scene): string {
  const { ending, moves, winners, out, seat } = scene.view;
  if (ending === "resigned") {
    const loser = out[0] ?? 0;
    const late = resignedByClock(scene, loser);
    if (loser === seat && !scene.guest) return late ? endWords.youTimedOut : endWords.youResigned;
    return (late ? endWords.timedOut : endWords.resigned)(isolate(nameOf(scene, loser)));
  }
  if (ending && ending !== "declared") return endWords[ending];
  return endWords.namedIn(moves.filter((move) => move.seat === winners[0]).length);
}
