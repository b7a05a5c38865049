import type { Level } from "../../app/words";
import { LEVELS } from "../../backend/generated/catalog";
import type { GameSummary } from "../../backend/generated/types";

/** A bird. To meet the `nth` of a level, counted from 0, a table needs `nth + 1` bots of it. */
export interface Rung {
  level: Level;
  nth: number;
  state: "beaten" | "next" | "ahead";
}

/** Every bird at a table whose only person won. */
function beatenIn({ players, outcome }: GameSummary): string[] {
  const levels = players.flatMap(({ bot }) => bot ?? []);
  if (outcome !== "won" || levels.length !== players.length - 1) return [];
  return levels.map(
    (level, at) => `${level}.${levels.slice(0, at).filter((it) => it === level).length}`,
  );
}

/** The twelve birds from the bottom up, given the server's list and the games known here. */
export function ladder(onServer: string[], games: GameSummary[]): Rung[] {
  const beaten = new Set([...onServer, ...games.flatMap(beatenIn)]);
  const birds = LEVELS.flatMap((level) => [0, 1, 2].map((nth) => ({ level, nth })));
  const won = birds.map(({ level, nth }) => beaten.has(`${level}.${nth}`));
  const next = won.indexOf(false);
  return birds.map((bird, at) => ({
    ...bird,
    state: won[at] ? "beaten" : at === next ? "next" : "ahead",
  }));
}
