import { isDeviceTable } from "../../../backend/local/shown";
import { exportDevice, importDevice } from "../../../backend/local/transfer";
import type { DeviceGames } from "./backup";

export const deviceGames: DeviceGames = {
  async save() {
    return (await exportDevice()).text();
  },
  async restore(saved) {
    const { added, updated } = await importDevice(new Blob([saved]));
    return added + updated;
  },
  has: isDeviceTable,
};
