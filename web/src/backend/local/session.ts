import { computed, signal } from "@preact/signals";
import { monotonic } from "../../app/time";
import { same } from "../../sheets/merge";
import type { Notebook } from "../../sheets/notebook";
import { type NotesTrouble, type TableHost, type TableSession, UNCOVER_MS } from "../backend";
import { type BackendError, DeviceError } from "../errors";
import type { Advice, HintWish, MoveBody, Said, Snapshot } from "../generated/types";
import { followers, moment, postMove } from "../outbox/moves";
import { SeatNotes } from "../outbox/notes";
import { waiting } from "../outbox/outbox";
import { asError, call } from "./engine";
import { awaited, openDeviceTable } from "./loading";
import { onTableChange, shownNotes, shownTable } from "./shown";
import { words } from "./words";

/** The worker counts a turn's time only while it is asked at least every two seconds. */
const TICK_MS = 1000;

/** What the outbox holds for a table waits for a removed engine to come back. */
function keepWaiting(error: BackendError): never {
  if (error.code !== "engine-missing") throw error;
  throw new DeviceError("busy", error.code, error.message);
}

export const localHost: TableHost = {
  snapshot: (table, seat) => call("snapshot", { table, seat }).catch(keepWaiting),
  move: (table, move) => awaited(call("move", { table, ...move })).catch(keepWaiting),
  notes: async (table, seat) =>
    (await shownNotes(table, seat).catch(() => null)) ??
    call("notes", { table, seat }).catch(keepWaiting),
  async saveNotes(table, seat, notes) {
    await call("saveNotes", { table, seat, ...notes }).catch(keepWaiting);
  },
};

export async function needsOthers(): Promise<never> {
  throw new DeviceError("refused", "on-device", words.needsOthers);
}

/** A table on this device. It is drawn from storage at once, and the worker moves it on. */
export class DeviceTable implements TableSession {
  readonly onDevice = true;
  readonly snapshot = signal<Snapshot | null>(null);
  readonly online = signal(true);
  readonly halted = signal<BackendError | null>(null);
  readonly missing = signal<string | null>(null);
  readonly pending = computed(() => waiting("move", this.id));
  readonly restored = signal(false);
  readonly notesTrouble = signal<NotesTrouble | null>(null);
  /** It is never stored, so a reload shows nobody's tiles. */
  readonly uncovered = signal<number | null>(null);

  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly stopListening = onTableChange(({ table, trouble }) => {
    if (table !== this.id) return;
    if (trouble) this.halted.value = asError(trouble);
    else void this.read();
  });
  private shownMoment = 0;
  private uncoverBy = 0;
  private notes?: SeatNotes;
  private looking = false;
  private lookAgain = false;
  private closed = false;

  constructor(readonly id: string) {
    openDeviceTable.value = id;
    followers.add(this.adopt);
    addEventListener("visibilitychange", this.wake);
    // Starting the worker takes the processor, so the table is drawn first.
    void this.read().then(() => setTimeout(() => this.look()));
  }

  close(): void {
    this.closed = true;
    if (openDeviceTable.peek() === this.id) openDeviceTable.value = null;
    clearInterval(this.timer);
    this.stopListening();
    followers.delete(this.adopt);
    removeEventListener("visibilitychange", this.wake);
  }

  play(move: MoveBody): void {
    postMove(this, move);
  }

  uncover(seat: number | null): void {
    this.uncovered.value = seat;
    this.uncoverBy = monotonic() + UNCOVER_MS;
    void (seat === null ? this.read() : awaited(this.look()));
  }

  notebook(seat: number): Notebook {
    this.notes = new SeatNotes(this.id, seat, true);
    void this.refreshNotes();
    return this.notes.notebook();
  }

  async rematch(): Promise<string> {
    return (await awaited(call("rematch", { table: this.id }))).table;
  }

  async react(says: Said["says"]): Promise<void> {
    await awaited(call("react", { table: this.id, says }));
  }

  hint(wish: HintWish): Promise<Advice> {
    return awaited(call("hint", { table: this.id, ...wish }));
  }

  readonly join = needsOthers;
  readonly reseat = needsOthers;
  readonly closeTable = needsOthers;
  readonly decline = needsOthers;
  readonly standIn = needsOthers;
  readonly invite = needsOthers;

  /** Show what is stored. A shared phone's tiles and a running clock come only from the worker. */
  private async read(): Promise<void> {
    if (this.uncovered.peek() !== null) return this.look();
    const asked = moment();
    const stored = await shownTable(this.id).catch(() => null);
    const shown = this.snapshot.peek();
    if (stored && (stored.version !== shown?.version || stored.view?.seat !== shown.view?.seat))
      this.adopt(stored, asked);
  }

  /** Ask the worker, which also wakes a bot whose turn it is. */
  private async look(): Promise<void> {
    this.lookAgain = this.looking;
    if (this.looking || this.closed) return;
    this.looking = true;
    const seat = this.uncovered.peek();
    const asked = moment();
    try {
      const reply = call("snapshot", { table: this.id, seat });
      this.adopt(await (this.waitsForBot ? awaited(reply) : reply), asked);
      this.halted.value = null;
    } catch (failure) {
      const error = failure as BackendError;
      if (error.passing || error.code === "engine-missing") {
        this.halted.value = error;
        if (this.uncovering) this.uncovered.value = null;
      } else {
        this.missing.value = error.message;
        this.close();
      }
    } finally {
      this.looking = false;
    }
    if (this.lookAgain) await this.look();
  }

  private get uncovering(): boolean {
    const seat = this.uncovered.peek();
    return seat !== null && seat !== this.snapshot.peek()?.view?.seat;
  }

  private get waitsForBot(): boolean {
    const { view, players = [], phase } = this.snapshot.peek() ?? {};
    return phase === "playing" && players.some(({ bot, seat }) => bot && seat === view?.turn);
  }

  private readonly adopt = (snapshot: Snapshot, asked: number): void => {
    const shown = this.snapshot.peek();
    if (snapshot.table !== this.id || same(snapshot, shown)) return;
    // An older table is a late reply, unless it was asked for later: then a backup was restored.
    if (shown && snapshot.version < shown.version && asked < this.shownMoment) return;
    if (snapshot.held.length > 1 && snapshot.view && snapshot.view.seat !== this.uncovered.peek()) {
      if (snapshot.version !== shown?.version) void this.read();
      return;
    }
    this.shownMoment = moment();
    this.snapshot.value = snapshot;
  };

  private tick(): void {
    if (this.uncovering && monotonic() > this.uncoverBy) this.uncovered.value = null;
    if (document.hidden || this.looking) return;
    const { phase, clock } = this.snapshot.peek() ?? {};
    // The tab whose worker was moving the bot may have been closed.
    if (this.halted.peek() || this.waitsForBot || (phase === "playing" && clock)) void this.look();
    if (this.notesTrouble.peek() === "unloaded") void this.refreshNotes();
  }

  private async refreshNotes(): Promise<void> {
    try {
      await this.notes?.refresh();
      this.notesTrouble.value = null;
    } catch (error) {
      this.notesTrouble.value = (error as BackendError).kind === "damaged" ? "damaged" : "unloaded";
    }
  }

  private readonly wake = (): void => {
    if (document.hidden) this.uncovered.value = null;
    void this.read();
  };
}
