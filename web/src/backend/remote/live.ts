import { signal } from "@preact/signals";
import ReconnectingSocket from "partysocket/ws";
import { token } from "../../app/identity";
import { keep, recall } from "../../app/stored";
import type { Notebook } from "../../sheets/notebook";
import type { TableSession } from "../backend";
import { BackendError } from "../errors";
import type { MoveBody, NumberedMove, Snapshot } from "../generated/types";
import { persist } from "../persist";
import { serverNotebook } from "./notes";
import { TableRequests } from "./table";

const TICK_MS = 1500;
const PING_MS = 15_000;
const PONG_MS = 5000;

/** One table, kept current by a socket, and by polling whenever the socket is silent. */
export class LiveTable extends TableRequests implements TableSession {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly online = signal(true);
  /** Why the table can't be shown at all. */
  readonly missing = signal<string | null>(null);
  /** A move that the server has yet to acknowledge. */
  readonly pending = signal<NumberedMove | null>(null);
  readonly refusal = signal<string | null>(null);

  /** The seat whose tiles a shared phone shows. It is never stored, so a reload shows nobody's. */
  readonly uncovered = signal<number | null>(null);

  private readonly socket: ReconnectingSocket;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private heardAt = 0;
  private pingedAt = 0;
  private polling = false;
  private pollAgain = false;
  private closed = false;

  constructor(id: string) {
    super(id);
    const url = `${location.origin.replace("http", "ws")}/api/${this.route}/live`;
    this.socket = new ReconnectingSocket(url, [], {
      minReconnectionDelay: 500 + Math.random() * 1500,
      maxReconnectionDelay: 10_000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => this.socket.send(JSON.stringify({ token: token.peek() }));
    this.socket.onclose = () => {
      this.heardAt = this.pingedAt = 0;
    };
    this.socket.onmessage = ({ data }) => {
      this.heardAt = Date.now();
      this.pingedAt = 0;
      this.online.value = true;
      if (data !== "pong") this.adopt(JSON.parse(data));
    };
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    void this.poll();
    const unsent = recall<NumberedMove>(`move.${id}`);
    if (unsent) void this.deliver(unsent);
  }

  close(): void {
    this.closed = true;
    clearInterval(this.timer);
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    this.socket.close();
  }

  play(move: MoveBody): void {
    const view = this.snapshot.peek()?.view;
    if (view && !this.pending.peek())
      void this.deliver({ number: view.moves.length, move, seat: view.seat });
  }

  uncover(seat: number | null): void {
    this.uncovered.value = seat;
    void this.poll();
  }

  notebook(seat: number): Notebook {
    return serverNotebook(this, seat);
  }

  async poll(): Promise<void> {
    this.pollAgain = this.polling;
    if (this.polling || this.closed) return;
    this.polling = true;
    const seat = this.uncovered.peek();
    try {
      this.adopt(await this.call("GET", seat === null ? "snapshot" : `snapshot?seat=${seat}`));
      this.online.value = true;
    } catch (error) {
      if (error instanceof BackendError && !error.passing) {
        this.missing.value = error.message;
        this.close();
      } else if (!this.heardAt || this.pingedAt) this.online.value = false;
    } finally {
      this.polling = false;
    }
    if (this.pollAgain) await this.poll();
  }

  private adopt(snapshot: Snapshot): void {
    const lead = snapshot.version - (this.snapshot.peek()?.version ?? 0);
    // Replies and socket messages overtake each other.
    if (lead < 0) return;
    if (snapshot.held.length < 2) this.uncovered.value = null;
    else if (snapshot.view && snapshot.view.seat !== this.uncovered.peek()) {
      // A shared phone's socket brings only what is public, so a seat's part is fetched.
      if (lead) void this.poll();
      return;
    }
    this.snapshot.value = snapshot;
  }

  /** The move's number makes it count once, however often it is sent. */
  private async deliver(move: NumberedMove): Promise<void> {
    this.pending.value = move;
    this.refusal.value = null;
    keep(`move.${this.id}`, move);
    let overtaken = false;
    try {
      const send = () => this.call<Snapshot>("POST", "moves", move);
      this.adopt(await persist(send, () => !this.closed));
    } catch (error) {
      if (!(error instanceof BackendError) || error.passing) return;
      // Resigning needs no turn, so another player's move can get in before it.
      overtaken = error.code === "stale-move" && Boolean(move.move.resign);
      if (!overtaken) this.refusal.value = error.message;
      await this.poll();
    }
    keep(`move.${this.id}`, null);
    this.pending.value = null;
    if (overtaken && this.snapshot.peek()?.options?.resign) this.play(move.move);
  }

  private tick(): void {
    const now = Date.now();
    if (this.polling) return;
    if (!this.heardAt) void this.poll();
    else if (this.pingedAt && now - this.pingedAt > PONG_MS) this.socket.reconnect();
    else if (now - this.heardAt > PING_MS) this.ping();
  }

  private ping(): void {
    if (this.pingedAt || !this.heardAt) return;
    this.pingedAt = Date.now();
    this.socket.send("ping");
  }

  /** A phone that slept or changed network can hold a dead socket that looks open. */
  private readonly wake = (): void => {
    if (document.hidden) {
      this.uncovered.value = null;
      return;
    }
    this.ping();
    void this.poll();
  };
}

const WAKE_EVENTS = ["online", "offline", "visibilitychange"];
