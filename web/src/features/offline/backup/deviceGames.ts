import { mayHaveGames } from "../../../backend/local/loading";
import { isDeviceTable } from "../../../backend/local/shown";
import { exportDevice, importDevice } from "../../../backend/local/transfer";
import type { DeviceGames } from "./backup";

export const deviceGames: DeviceGames = {
  save: async () => (mayHaveGames.peek() ? (await exportDevice()).text() : null),
  async restore(saved) {
    const { added, updated } = await importDevice(new Blob([saved]));
    return added + updated;
  },
  has: isDeviceTable,
};
