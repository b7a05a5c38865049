import type { ReadonlySignal } from "@preact/signals";
import type { Notebook } from "../sheets/notebook";
import type { BackendError } from "./errors";
import type {
  Advice,
  CompanionReport,
  CompanionRequest,
  CompanionSheet,
  GameRecord,
  GuessResult,
  HintWish,
  Invite,
  Judged,
  Lesson,
  MoveBody,
  Moved,
  MyGames,
  NewNotes,
  NewTable,
  Notes,
  NumberedMove,
  PuzzleDay,
  PuzzleHintWish,
  Race,
  Reseating,
  Retry,
  Said,
  SheetPreview,
  ShownPuzzle,
  ShownReview,
  Snapshot,
} from "./generated/types";

/**
 * The only way to data, wherever the game runs. Each operation acts for this browser's player,
 * and fails with a `BackendError`.
 */
export interface Backend {
  /** Gives the new table's id. */
  openTable(wish: Omit<NewTable, "token">): Promise<string>;
  /** Gives the id of the table with that number or link. */
  findTable(text: string): Promise<string>;
  /** Follow a table until the session is closed. */
  table(id: string): Promise<TableSession>;
  games(): Promise<MyGames>;
  /** Take over the seats that another token holds. */
  moveGamesHere(token: string): Promise<Moved>;

  lesson(name: string): Promise<Lesson>;
  /** Tell a table that this guest is taking the lesson, or no longer is. It lapses by itself. */
  setLearning(table: string, learning: boolean): Promise<void>;

  puzzleDay(): Promise<PuzzleDay>;
  puzzle(id: PuzzleId): Promise<ShownPuzzle>;
  guessPuzzle(id: PuzzleId, code: string): Promise<GuessResult>;
  puzzleHint(id: PuzzleId, wish: PuzzleHintWish): Promise<Advice>;

  /** How close the finished game at that table was. */
  race(table: string): Promise<Race>;
  /** The review, or how far it has come. */
  review(id: string): Promise<ShownReview>;
  /** Gives the id of the review of a game record. */
  reviewRecord(file: Blob): Promise<string>;
  /** The record of a reviewed game. */
  record(id: string): Promise<GameRecord>;
  /** Judge another move in the place of one that was made. */
  retryMove(id: string, retry: Retry): Promise<Judged>;

  parseCompanionSheet(file: Blob): Promise<CompanionSheet>;
  previewCompanionSheet(file: Blob): Promise<SheetPreview>;
  solveCompanionSheet(request: CompanionRequest): Promise<CompanionReport>;
}

/** The server or the device, as the outbox sees it. Each operation is safe to repeat. */
export interface TableHost {
  snapshot(table: string, seat: number | null): Promise<Snapshot>;
  move(table: string, move: NumberedMove): Promise<Snapshot>;
  notes(table: string, seat: number): Promise<Notes>;
  saveNotes(table: string, seat: number, notes: NewNotes): Promise<void>;
}

/** The seed is a date, `today`, or a number for practice. */
export type PuzzleId = Pick<ShownPuzzle, "level" | "seed">;

/** An invitation, with the address of a picture of its link as a QR code. */
export type TableInvite = Invite & { qrCode: string };

export type NotesTrouble = "unloaded" | "damaged";

/** Tiles that come any later would find a shared phone in other hands. */
export const UNCOVER_MS = 8000;

/** One table, kept current. */
export interface TableSession {
  readonly id: string;
  /** Whether it is played on this device, where nobody else can reach it. */
  readonly onDevice: boolean;
  readonly snapshot: ReadonlySignal<Snapshot | null>;
  readonly online: ReadonlySignal<boolean>;
  /** Why a table on the device can't go on just now. */
  readonly halted: ReadonlySignal<BackendError | null>;
  /** Why the table can't be shown at all. */
  readonly missing: ReadonlySignal<string | null>;
  /** The moves in the outbox, oldest first. */
  readonly pending: ReadonlySignal<NumberedMove[]>;
  /** Whether the table has just gone back to a backup. */
  readonly restored: ReadonlySignal<boolean>;
  /** Why the notebook may lack marks that were made elsewhere. */
  readonly notesTrouble: ReadonlySignal<NotesTrouble | null>;
  /** The seat whose tiles a shared phone shows. */
  readonly uncovered: ReadonlySignal<number | null>;

  /** Put a move in the outbox, which outlasts the session. */
  play(move: MoveBody): void;
  uncover(seat: number | null): void;
  notebook(seat: number): Notebook;
  /** Stop following the table. */
  close(): void;

  join(name: string): Promise<void>;
  /** Put a bot in a place, or with `human`, free it. */
  reseat(place: number, kind: Reseating["kind"]): Promise<void>;
  /** Call off a game that has not started. */
  closeTable(): Promise<void>;
  /** Gives the next table's id. */
  rematch(): Promise<string>;
  /** Say no to the rematch at that table, or withdraw one's own offer of it. */
  decline(room: string): Promise<void>;
  standIn(seat: number): Promise<void>;
  react(says: Said["says"]): Promise<void>;
  invite(): Promise<TableInvite>;
  hint(wish: HintWish): Promise<Advice>;
}
