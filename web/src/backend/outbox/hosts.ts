import type { TableHost } from "../backend";
import { loadLocal } from "../local/loading";
import { remoteHost } from "../remote/host";

const loadedOnDemand: TableHost = {
  snapshot: async (...args) => (await loadLocal()).localHost.snapshot(...args),
  move: async (...args) => (await loadLocal()).localHost.move(...args),
  notes: async (...args) => (await loadLocal()).localHost.notes(...args),
  saveNotes: async (...args) => (await loadLocal()).localHost.saveNotes(...args),
};

export const hostOf = (onDevice = false): TableHost => (onDevice ? loadedOnDemand : remoteHost);
