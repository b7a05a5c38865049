import { token } from "../../app/identity";
import type { Backend, PuzzleId } from "../backend";
import type { Found, Seated, StoredReview } from "../generated/types";
import { api } from "./http";
import { LiveTable } from "./live";

const puzzleRoute = ({ level, seed }: PuzzleId) => `puzzles/${level}/${seed}`;

/** The game on a server, reached by HTTP and sockets. */
export const remoteBackend: Backend = {
  openTable: async (wish) =>
    (await api<Seated>("POST", "tables", { ...wish, token: token.peek() })).table,
  findTable: async (text) => (await api<Found>("POST", "find", { text })).table,
  table: async (id) => new LiveTable(id),
  games: () => api("GET", "games"),
  moveGamesHere: (from) => api("POST", "games/move-here", { token: from }),

  lesson: (name) => api("GET", `lessons/${name}`),
  setLearning: (table, learning) =>
    api(learning ? "PUT" : "DELETE", `tables/${encodeURIComponent(table)}/learning`),

  puzzleDay: () => api("GET", "puzzles/day"),
  puzzle: (id) => api("GET", puzzleRoute(id)),
  guessPuzzle: (id, code) => api("POST", `${puzzleRoute(id)}/guess`, { code }),
  puzzleHint: (id, wish) => api("POST", `${puzzleRoute(id)}/hint`, wish),

  race: (table) => api("GET", `tables/${table}/race`),
  review: (id) => api("GET", `reviews/${id}`),
  reviewRecord: async (file) => (await api<StoredReview>("POST", "reviews", file)).review,
  record: (id) => api("GET", `reviews/${id}/record`),
  retryMove: (id, retry) => api("POST", `reviews/${id}/retry`, retry),

  parseCompanionSheet: (file) => api("POST", "companion/parse", file),
  previewCompanionSheet: (file) => api("POST", "companion/preview", file),
  solveCompanionSheet: (request) => api("POST", "companion/solve", request),
};

/** Where the server gives a finished game's record as a file. It needs no token. */
export const recordLink = (review: string, seat: number | null): string =>
  `/api/reviews/${review}/file${seat === null ? "" : `?seat=${seat}`}`;
