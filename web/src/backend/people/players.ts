/** A player's devices and data, which only a server has. */

import { keep, recallAll } from "../../app/stored";
import type { BackendError } from "../errors";
import type {
  DataDownload,
  DeviceAdded,
  DeviceLink,
  PlayerDevices,
  RecoveryCode,
} from "../generated/types";
import type { Errand } from "../outbox/outbox";
import { api, startAfresh } from "../remote/http";

export const players = {
  devices: async () => (await api<PlayerDevices>("GET", "player/devices")).devices,
  makeLink: () => api<DeviceLink>("POST", "player/link"),
  makeRecoveryCode: async () => (await api<RecoveryCode>("POST", "player/recovery")).code,
  addThisDevice: (secret: string) => api<DeviceAdded>("POST", "player/devices", { secret }),
  removeDevice: (id: string) => api<null>("DELETE", `player/devices/${id}`),
  prepareDownload: () => api<DataDownload>("POST", "player/download"),
  deleteMe,
};

/** What names the player, or would be sent to the server again. */
const PERSONAL = /^(name$|birds$|search$|puzzle\.)/;

async function deleteMe(): Promise<void> {
  const forget = () => {
    for (const [key] of recallAll("")) if (PERSONAL.test(key)) keep(key, null);
    for (const [key, errand] of recallAll<Errand>("outbox.")) if (!errand.onDevice) keep(key, null);
  };
  try {
    await api("DELETE", "player");
  } catch (error) {
    // An earlier try may have worked, and its reply been lost. Or this device had been removed.
    if ((error as BackendError).code === "signed-out") forget();
    throw error;
  }
  forget();
  startAfresh();
}
