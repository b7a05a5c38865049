import { computed, signal } from "@preact/signals";
import { token } from "../../app/identity";
import { monotonic } from "../../app/time";
import type { Notebook } from "../../sheets/notebook";
import { type NotesTrouble, type TableSession, UNCOVER_MS } from "../backend";
import { type BackendError, isPassing } from "../errors";
import type { MoveBody, Snapshot } from "../generated/types";
import { followers, moment, postMove } from "../outbox/moves";
import { SeatNotes } from "../outbox/notes";
import { waiting } from "../outbox/outbox";
import { remoteHost } from "./host";
import { restoring } from "./http";
import { TableRequests } from "./table";

const TICK_MS = 1500;
/** A quiet socket is pinged after this long, and a line that doesn't answer in as long is down. */
const QUIET_MS = 4000;
const CONNECT_MS = 10_000;
const NOTES_MS = 15_000;
const WAKE_EVENTS = ["online", "offline", "visibilitychange"];

/** One table, kept current by a socket, and by polling whenever the socket is silent. */
export class LiveTable extends TableRequests implements TableSession {
  readonly onDevice = false;
  readonly halted = signal(null);
  readonly snapshot = signal<Snapshot | null>(null);
  readonly online = signal(true);
  readonly missing = signal<string | null>(null);
  readonly pending = computed(() => waiting("move", this.id));
  readonly restored = signal(false);
  readonly notesTrouble = signal<NotesTrouble | null>(null);
  /** It is never stored, so a reload shows nobody's tiles. */
  readonly uncovered = signal<number | null>(null);

  private socket?: WebSocket;
  /** When to try a new socket, unless this one has spoken by then. */
  private connectAt = 0;
  private failures = 0;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  /** When the socket last spoke, or 0 while it is down. */
  private heardAt = 0;
  /** When the oldest unanswered ping or poll went out, or 0. */
  private askedAt = 0;
  private pingedAt = 0;
  private shownMoment = 0;
  private restoredMoment = 0;
  private notes?: SeatNotes;
  private notesDueAt = 0;
  private uncoverBy = 0;
  private polling = false;
  private pollAgain = false;
  private closed = false;

  constructor(id: string) {
    super(id);
    this.connect();
    for (const event of WAKE_EVENTS) addEventListener(event, this.wake);
    followers.add(this.adopt);
    void this.poll();
  }

  close(): void {
    this.closed = true;
    clearInterval(this.timer);
    for (const event of WAKE_EVENTS) removeEventListener(event, this.wake);
    followers.delete(this.adopt);
    this.hangUp();
  }

  play(move: MoveBody): void {
    postMove(this, move);
  }

  uncover(seat: number | null): void {
    this.uncovered.value = seat;
    this.uncoverBy = monotonic() + UNCOVER_MS;
    void this.poll();
  }

  notebook(seat: number): Notebook {
    this.notes = new SeatNotes(this.id, seat);
    void this.refreshNotes();
    return this.notes.notebook();
  }

  async poll(): Promise<void> {
    this.pollAgain = this.polling;
    if (this.polling || this.closed) return;
    this.polling = true;
    this.askedAt ||= monotonic();
    const seat = this.uncovered.peek();
    const asked = moment();
    try {
      this.adopt(await remoteHost.snapshot(this.id, seat), asked);
      this.answered();
    } catch (error) {
      if (!isPassing(error)) {
        this.missing.value = (error as Error).message;
        this.close();
      } else if (!this.heardAt || this.pingedAt) this.online.value = false;
      const busy = (error as BackendError).code === "busy";
      if (!busy && this.uncovering && seat === this.uncovered.peek()) this.uncovered.value = null;
    } finally {
      this.polling = false;
    }
    if (this.pollAgain) await this.poll();
  }

  /** Whether a seat's tiles have been asked for, and have yet to come. */
  private get uncovering(): boolean {
    const seat = this.uncovered.peek();
    return seat !== null && seat !== this.snapshot.peek()?.view?.seat;
  }

  /** `asked` is the moment of the request. A socket's message has none. */
  private readonly adopt = (snapshot: Snapshot, asked?: number): void => {
    if (snapshot.table !== this.id || (asked && asked < this.restoredMoment)) return;
    const shown = this.snapshot.peek();
    const lead = snapshot.version - (shown?.version ?? 0);
    // Replies and messages overtake each other. But what was asked for after the shown table
    // came can't be late: if it is older, a backup has been restored.
    if (lead < 0 && (asked ?? 0) < this.shownMoment) return void this.poll();
    if (snapshot.held.length < 2) this.uncovered.value = null;
    else if (snapshot.view && snapshot.view.seat !== this.uncovered.peek()) {
      // A shared phone's socket brings only what is public, so a seat's part is fetched.
      if (lead) void this.poll();
      return;
    }
    const moved = movesIn(snapshot) - movesIn(shown);
    if (lead < 0 || moved < 0) {
      this.restoredMoment = moment();
      this.notesDueAt = 0;
      this.restored.value = true;
    } else if (moved) this.restored.value = false;
    this.shownMoment = moment();
    this.snapshot.value = snapshot;
  };

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/${this.route}/live`);
    this.socket = socket;
    this.connectAt = monotonic() + CONNECT_MS;
    const hello = () => socket.send(JSON.stringify({ token: token.peek() }));
    socket.onopen = () => restoring()?.then(hello, () => socket.close()) ?? hello();
    // The next poll finds out why, and ends the session if the table is damaged or gone.
    socket.onclose = () => {
      this.hangUp();
      // By chance, so that a restarted server isn't called by everyone at once.
      const wait = Math.min(2000 * ++this.failures, CONNECT_MS);
      this.connectAt = monotonic() + wait * (0.25 + 0.75 * Math.random());
    };
    socket.onmessage = ({ data }) => {
      this.heardAt = monotonic();
      this.pingedAt = this.failures = 0;
      this.answered();
      if (data !== "pong") this.adopt(JSON.parse(data));
    };
  }

  private hangUp(): void {
    this.heardAt = this.pingedAt = 0;
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private answered(): void {
    this.askedAt = 0;
    this.online.value = true;
  }

  private tick(): void {
    const now = monotonic();
    if (this.askedAt && now - this.askedAt > QUIET_MS) this.online.value = false;
    const dead = this.pingedAt && now - this.pingedAt > QUIET_MS;
    if (dead || (!this.heardAt && now >= this.connectAt)) this.connect();
    if (now - this.heardAt > QUIET_MS) this.ping();
    if (this.uncovering && now > this.uncoverBy) this.uncovered.value = null;
    if ((!this.heardAt || this.uncovering) && !this.polling) void this.poll();
    if (now >= this.notesDueAt && !document.hidden) void this.refreshNotes();
  }

  private ping(): void {
    if (this.pingedAt || !this.heardAt) return;
    this.pingedAt = monotonic();
    this.askedAt ||= this.pingedAt;
    this.socket?.send("ping");
  }

  private async refreshNotes(): Promise<void> {
    this.notesDueAt = monotonic() + NOTES_MS;
    try {
      await this.notes?.refresh();
      this.notesTrouble.value = null;
    } catch (error) {
      const { kind, passing } = error as BackendError;
      if (passing) this.notesDueAt = monotonic() + TICK_MS;
      this.notesTrouble.value = kind === "damaged" ? "damaged" : "unloaded";
    }
  }

  /** A phone that slept or changed network can hold a dead socket that looks open. */
  private readonly wake = (): void => {
    if (document.hidden) {
      this.uncovered.value = null;
      return;
    }
    this.ping();
    void this.poll();
    void this.refreshNotes();
  };
}

const movesIn = (snapshot: Snapshot | null): number => snapshot?.view?.moves.length ?? 0;
