import type {
  EntrantChange,
  EventLine,
  EventPart,
  EventRound,
  EventView,
  Invite,
  MatchChange,
  NewEvent,
} from "../generated/types";
import { api } from "../remote/http";

export const myEvents = () => api<EventLine[]>("GET", "events");

export const openEvent = (wish: NewEvent) => api<EventView>("POST", "events", wish);

export type EventRequests = ReturnType<typeof eventRequests>;

/** The operations on one club event. Every change is safe to send twice. */
export function eventRequests(id: string) {
  const route = `events/${encodeURIComponent(id)}`;
  const change = (method: string, part: string, body?: unknown) =>
    api<EventView>(method, `${route}/${part}`, body);
  const gameRoute = (round: number, match: number, game: number) =>
    `rounds/${round}/matches/${match}/games/${game}`;
  return {
    /** Null if `known` is still the event's tag. */
    view: (known?: string) =>
      api<EventView | null>("GET", known ? `${route}?known=${encodeURIComponent(known)}` : route),
    part: () => api<EventPart>("GET", `${route}/me`),
    round: (round: number) => api<EventRound>("GET", `${route}/rounds/${round}`),
    async invite() {
      const invite = await api<Invite>("GET", `${route}/invite`);
      // The query makes the browser fetch a new picture for a new link.
      return { ...invite, qrCode: `/api/${route}/invite.svg?${encodeURIComponent(invite.url)}` };
    },
    csv: (language: string) => `/api/${route}/standings.csv?lang=${language}`,
    join: (name: string) => api<EventPart>("POST", `${route}/join`, { name }),
    addEntrant: (name: string, key: string) => change("POST", "entrants", { name, key }),
    changeEntrant: (entrant: number, wish: Partial<EntrantChange>) =>
      change("PUT", `entrants/${entrant}`, wish),
    startRound: (round: number) => change("PUT", `rounds/${round}`),
    changeMatch: (round: number, match: number, wish: Partial<MatchChange>) =>
      change("PUT", `rounds/${round}/matches/${match}`, wish),
    enterResult: (round: number, match: number, game: number, winners: number[]) =>
      change("PUT", gameRoute(round, match, game), { winners }),
    takeResultBack: (round: number, match: number, game: number) =>
      change("DELETE", gameRoute(round, match, game)),
    end: () => change("POST", "end"),
  };
}
