/** The worker's entry: the game on this device, for the page to call through comlink. */

import { expose } from "comlink";
import { readEngineFile } from "../../../offline/files";
import { exportDevice, importDevice } from "./backup";
import { bootPython } from "./boot";
import { resultOf } from "./failures";
import { Host } from "./host";
import type { DeviceWorker } from "./protocol";

const host = new Host(async () => (await bootPython(readEngineFile)).pyimport("ramz.device").run);

expose({
  call: (operation, args, language) => host.call(operation, args, language),
  warm: (language) => host.warm(language),
  setBotPause(seconds) {
    host.botPause = seconds;
  },
  exportDevice: (language) => resultOf(exportDevice(), language),
  importDevice: (file, language) => resultOf(importDevice(file), language),
} satisfies DeviceWorker);
