import { type Remote, wrap } from "comlink";
import type { DeviceWorker } from "./worker/protocol";

/** A new worker. It starts no Python until it is asked to. */
export function startWorker(): { worker: Worker; remote: Remote<DeviceWorker> } {
  const worker = new Worker(new URL("./worker/worker.ts", import.meta.url), { type: "module" });
  return { worker, remote: wrap<DeviceWorker>(worker) };
}
