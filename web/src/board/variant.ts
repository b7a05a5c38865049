import { WITH_CENTER } from "../backend/generated/catalog";

/** Whether that many players look for a center code, and not for each other's. */
export const hasCenter = (players: number): boolean =>
  WITH_CENTER.some((count) => count === players);
