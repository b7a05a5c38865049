/** The Backend that the app uses. It chooses the device or the server for each operation. */

import { STATIC_SITE } from "../app/place";
import type { Backend } from "./backend";
import { either } from "./either";
import { type BackendError, DeviceError, isPassing } from "./errors";
import { keepServerGames, knownGames, onDevice, serverAway } from "./games";
import {
  awaited,
  engineTrouble,
  hasEngine,
  loadLocal,
  mayHaveGames,
  python,
} from "./local/loading";
import { remoteBackend as server } from "./remote/remote";

/** A server that answers within this spares the phone from starting Python. */
const SERVER_HEAD_START_MS = 400;
/** A warm device that takes longer is in trouble, or slow enough for the server to help. */
const DEVICE_HEAD_START_MS = 3000;

type Operation<T> = (backend: Backend) => Promise<T>;

const locally = <T>(operation: Operation<T>): Promise<T> =>
  loadLocal().then(({ localBackend }) => operation(localBackend));

/** Whether a table or a review with this id is on the device. */
export async function isOnDevice(id: string): Promise<boolean> {
  if (STATIC_SITE || !mayHaveGames.peek()) return STATIC_SITE;
  const { running, finished } = knownGames.peek();
  const listed = [...running, ...finished].find(({ table }) => table === id);
  if (listed) return listed.onDevice;
  try {
    const { isDeviceTable, isDeviceReview } = await loadLocal();
    return (await isDeviceTable(id)) || (await isDeviceReview(id));
  } catch {
    // Storage that can't be read must not keep the player from the server's tables.
    return false;
  }
}

const whereItIs = async <T>(id: string, operation: Operation<T>): Promise<T> =>
  (await isOnDevice(id)) ? awaited(locally(operation)) : operation(server);

/** For what the device and the server answer alike. */
function soonest<T>(operation: Operation<T>, deviceFirst = python.peek() === "warm"): Promise<T> {
  if (STATIC_SITE) return awaited(locally(operation));
  if (!hasEngine.peek()) return operation(server);
  const remote = () => operation(server);
  const local = () => locally(operation).catch(leaveToServer);
  return awaited(
    deviceFirst
      ? either(local, remote, DEVICE_HEAD_START_MS)
      : either(remote, local, SERVER_HEAD_START_MS),
  );
}

/** A phone whose date is behind takes today's puzzle for tomorrow's. */
function leaveToServer(error: BackendError): never {
  const doubtful = error.code === "engine-missing" || error.code === "no-puzzle";
  throw doubtful ? new DeviceError("busy", error.code, error.message) : error;
}

async function openTable(wish: Parameters<Backend["openTable"]>[0]): Promise<string> {
  const open: Operation<string> = (backend) => backend.openTable(wish);
  const invites = wish.others.includes("human") && !wish.sharing;
  if (invites || !hasEngine.peek()) return open(server);
  if (STATIC_SITE) return awaited(locally(open));
  // One after the other, since asking both at once would deal two games.
  const turns = [() => awaited(locally(open)), () => open(server)] as const;
  const [first, second] = engineTrouble.peek() === "broken" ? [turns[1], turns[0]] : turns;
  return first().catch((error) => {
    if (!isPassing(error)) throw error;
    return second().catch((other) => {
      throw other.kind === "unreachable" ? error : other;
    });
  });
}

/** Each part reaches `knownGames` as soon as it comes, and whether or not the other does. */
async function games() {
  const fromDevice = async () => {
    if (!mayHaveGames.peek()) return;
    onDevice.value = await locally((it) => it.games());
  };
  const fromServer = async () => {
    if (STATIC_SITE) return;
    try {
      keepServerGames(await server.games());
      serverAway.value = false;
    } catch (error) {
      serverAway.value = (error as BackendError).kind === "unreachable";
      throw error;
    }
  };
  await Promise.all([fromDevice(), fromServer()]);
  return knownGames.peek();
}

/** Start Python behind a screen from which the player is likely to need it. */
export function warmUp(): void {
  if (!hasEngine.peek()) return;
  // A failure shows in `engineTrouble`.
  loadLocal()
    .then(({ startEngine }) => startEngine())
    .catch(() => {});
}

export const backend: Backend = {
  openTable,
  findTable: server.findTable,
  table: (id) => whereItIs(id, (it) => it.table(id)),
  games,
  moveGamesHere: server.moveGamesHere,

  lesson: (name) => soonest((it) => it.lesson(name)),
  setLearning: server.setLearning,

  // The server is asked first what day it is, since a phone's own date may be wrong.
  puzzleDay: () => soonest((it) => it.puzzleDay(), false),
  puzzle: (id) => soonest((it) => it.puzzle(id), false),
  guessPuzzle: (id, code) => soonest((it) => it.guessPuzzle(id, code)),
  puzzleHint: (id, wish) => soonest((it) => it.puzzleHint(id, wish)),

  race: (table) => whereItIs(table, (it) => it.race(table)),
  review: (id) => whereItIs(id, (it) => it.review(id)),
  reviewRecord: (file) => soonest((it) => it.reviewRecord(file)),
  record: (id) => whereItIs(id, (it) => it.record(id)),
  retryMove: (id, retry) => whereItIs(id, (it) => it.retryMove(id, retry)),

  parseCompanionSheet: (file) => soonest((it) => it.parseCompanionSheet(file)),
  previewCompanionSheet: (file) => soonest((it) => it.previewCompanionSheet(file)),
  solveCompanionSheet: (request) => soonest((it) => it.solveCompanionSheet(request)),
};

export { startVisit } from "./remote/http";
export { recordLink } from "./remote/remote";
