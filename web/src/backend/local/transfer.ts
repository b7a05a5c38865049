/** The device's games on their way to and from a file. The page handles only the file. */

import type { Remote } from "comlink";
import { language } from "../../app/settings";
import { BackendError } from "../errors";
import { noteDeviceGames } from "./loading";
import { startWorker } from "./spawn";
import { failure } from "./worker/failures";
import type { DeviceWorker, Failure, Imported, Result } from "./worker/protocol";

export const exportDevice = (): Promise<Blob> =>
  inWorker((remote) => remote.exportDevice(language.peek()));

export async function importDevice(file: Blob): Promise<Imported> {
  const imported = await inWorker((remote) => remote.importDevice(file, language.peek()));
  noteDeviceGames();
  return imported;
}

/** A worker of its own, so that this needs no engine and waits for no bot. */
async function inWorker<T>(work: (remote: Remote<DeviceWorker>) => Promise<Result<T>>): Promise<T> {
  const { worker, remote } = startWorker();
  const broken = new Promise<Failure>((resolve) => {
    worker.onerror = () => resolve(failure("no-engine", language.peek()));
  });
  const result = await Promise.race([work(remote), broken]).finally(() => worker.terminate());
  if (!result.ok) throw new BackendError(result.kind, result.code, result.message);
  return result.value;
}
