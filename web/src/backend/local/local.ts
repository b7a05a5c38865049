import { STATIC_SITE } from "../../app/place";
import type { Backend } from "../backend";
import { DeviceError } from "../errors";
import { puzzleDay } from "./day";
import { call } from "./engine";
import { DeviceTable, needsOthers } from "./session";
import { shownGames } from "./shown";
import { wantEngine } from "./wanted";
import { words } from "./words";

export { startEngine } from "./engine";
export { localHost } from "./session";
export { isDeviceReview, isDeviceTable } from "./shown";

/** If the player declines the download, the call is refused for want of it. */
const ask: typeof call = async (name, args) => {
  if (STATIC_SITE) await wantEngine();
  return call(name, args);
};

/** The game on this device: `ramz.api` in a worker. */
export const localBackend: Backend = {
  openTable: async (wish) => (await ask("openTable", wish)).table,
  findTable: needsOthers,
  table: async (id) => new DeviceTable(id),
  games: () =>
    shownGames().catch(() => {
      throw new DeviceError("damaged", "storage-failed", words.unreadable);
    }),
  moveGamesHere: needsOthers,

  lesson: (name) => ask("lesson", { name }),
  setLearning: needsOthers,

  puzzleDay: async () => puzzleDay(),
  puzzle: ({ level, seed }) => ask("puzzle", { level, seed }),
  guessPuzzle: ({ level, seed }, code) => ask("guessPuzzle", { level, seed, code }),
  puzzleHint: ({ level, seed }, wish) => ask("puzzleHint", { level, seed, ...wish }),

  race: (table) => call("race", { table }),
  review: (review) => ask("review", { review }),
  reviewRecord: async (file) => (await ask("reviewRecord", { file })).review,
  record: (review) => ask("record", { review }),
  retryMove: (review, retry) => ask("retryMove", { review, ...retry }),

  parseCompanionSheet: (file) => ask("parseCompanionSheet", { file }),
  previewCompanionSheet: (file) => ask("previewCompanionSheet", { file }),
  solveCompanionSheet: (request) => ask("solveCompanionSheet", { request }),
};
