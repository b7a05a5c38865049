import { afterEach, beforeEach, vi } from "vitest";
import type { MoveBody, Notes, Snapshot } from "../../src/backend/generated/types";

/** A socket that the test speaks through. */
export class Socket {
  static last: Socket;
  onmessage = (_: { data: string }) => {};
  onclose = () => {};
  send = vi.fn();
  close = vi.fn();

  constructor() {
    Socket.last = this;
  }

  say(message: unknown): void {
    this.onmessage({ data: message === "pong" ? message : JSON.stringify(message) });
  }
}

/** A table "t" with the server's rules for move numbers and revisions. The player has seat 0. */
class Server {
  line: "up" | "down" | "silent" | "loses replies" = "up";
  moves: (MoveBody & { seat: number })[] = [];
  notes: Notes = { revision: 0, sheet: { rows: {}, crossed: [] } };
  /** Errors to answer with, by method and route. */
  errors: Record<string, [status: number, code: string]> = {};
  /** The next reply waits for this. */
  delay?: Promise<void>;

  get snapshot(): Snapshot {
    const options = { resign: !this.moves.some((move) => move.resign) };
    const view = { seat: 0, moves: this.moves };
    const snapshot = { table: "t", version: this.moves.length + 1, held: [0], view, options };
    return structuredClone(snapshot) as unknown as Snapshot;
  }

  readonly fetch = async (url: string, { method, body }: { method: string; body?: string }) => {
    if (this.line === "down") throw new TypeError("offline");
    if (this.line === "silent") await new Promise(() => {});
    const route = `${method} ${url.split(/[/?]/)[4]}`;
    const [status, content] = this.errors[route] ?? this.answer(route, JSON.parse(body ?? "{}"));
    const reply = structuredClone(status < 400 ? content : { error: content, message: content });
    const { delay } = this;
    this.delay = undefined;
    await delay;
    if (this.line === "loses replies") throw new TypeError("offline");
    return { status, ok: status < 400, headers: new Headers(), json: async () => reply };
  };

  private answer(route: string, body: Notes & { base: number; number: number; move: MoveBody }) {
    const equal = (...two: unknown[]) => JSON.stringify(two[0]) === JSON.stringify(two[1]);
    if (route === "GET notes") return [200, this.notes] as const;
    if (route === "PUT notes") {
      const notes = { revision: body.revision, sheet: body.sheet };
      if (body.base === this.notes.revision) this.notes = notes;
      return equal(notes, this.notes) ? ([204] as const) : ([409, "stale-notes"] as const);
    }
    if (route === "POST moves") {
      const move = { ...body.move, seat: 0 };
      if (body.number === this.moves.length) this.moves.push(move);
      if (!equal(this.moves[body.number], move)) return [409, "stale-move"] as const;
    }
    return [200, this.snapshot] as const;
  }
}

export let server: Server;
export const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** Load the client afresh, as a new tab does. */
export async function openTab() {
  vi.resetModules();
  const { LiveTable } = await import("../../src/backend/remote/live");
  (await import("../../src/backend/outbox/sending")).startSending();
  return {
    ...(await import("../../src/backend/outbox/outbox")),
    ...(await import("../../src/app/stored")),
    async openTable() {
      const table = new LiveTable("t");
      await pass(0);
      return table;
    },
  };
}

let listeners: Parameters<typeof addEventListener>[] = [];

/** Stop all that the open tabs do. What they stored stays. */
export function closeTabs(): void {
  vi.clearAllTimers();
  for (const listener of listeners) removeEventListener(...listener);
  listeners = [];
}

beforeEach(() => {
  server = new Server();
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("fetch", server.fetch);
  const listen = addEventListener;
  vi.stubGlobal("addEventListener", (...listener: (typeof listeners)[number]) => {
    listeners.push(listener);
    listen(...listener);
  });
  localStorage.clear();
});

afterEach(() => {
  closeTabs();
  vi.useRealTimers();
});
