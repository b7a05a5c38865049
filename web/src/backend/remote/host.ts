import type { TableHost } from "../backend";
import { api } from "./http";

function route(table: string, action: string, seat: number | null = null): string {
  return `tables/${encodeURIComponent(table)}/${action}${seat === null ? "" : `?seat=${seat}`}`;
}

export const remoteHost: TableHost = {
  snapshot: (table, seat) => api("GET", route(table, "snapshot", seat)),
  move: (table, move) => api("POST", route(table, "moves"), move),
  notes: (table, seat) => api("GET", route(table, "notes", seat)),
  saveNotes: (table, seat, notes) => api("PUT", route(table, "notes", seat), notes),
};
