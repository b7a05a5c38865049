import { wrap } from "comlink";
import type { startWorker as real } from "../../../src/backend/local/spawn";
import type { DeviceWorker } from "../../../src/backend/local/worker/protocol";

/** The address of the worker in the product's build. */
declare const WORKER: string;

export const startWorker: typeof real = () => {
  const worker = new Worker(WORKER, { type: "module" });
  const remote = wrap<DeviceWorker>(worker);
  void remote.setBotPause(0);
  return { worker, remote };
};
