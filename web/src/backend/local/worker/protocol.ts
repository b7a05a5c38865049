import { STORAGE_NAME } from "../../../app/place";
import type { PuzzleId } from "../../backend";
import type { FailureKind } from "../../errors";
import type {
  Advice,
  CompanionReport,
  CompanionRequest,
  CompanionSheet,
  Found,
  GameRecord,
  GuessResult,
  HintWish,
  Judged,
  Lesson,
  MyGames,
  NewTable,
  Notes,
  NumberedMove,
  PuzzleDay,
  PuzzleHintWish,
  Race,
  Retry,
  Said,
  SheetPreview,
  ShownPuzzle,
  ShownReview,
  Snapshot,
  StoredReview,
} from "../../generated/types";

export type Language = "fa" | "en";

type Nothing = Record<string, never>;
type AtTable = { table: string };
type AtSeat = AtTable & { seat?: number | null };

/**
 * What each operation of `ramz.device` takes and gives. None takes a token: every table on the
 * device belongs to whoever holds the device.
 */
export interface Operations {
  openTable: [Omit<NewTable, "token">, Found];
  /** It also wakes a bot whose turn it is. A clock runs only while it comes every 2 s or less. */
  snapshot: [AtSeat, Snapshot];
  move: [AtTable & NumberedMove, Snapshot];
  rematch: [AtTable, Snapshot];
  react: [AtTable & Pick<Said, "says">, null];
  hint: [AtTable & HintWish, Advice];
  notes: [AtSeat, Notes];
  saveNotes: [AtSeat & Notes & { base?: number | null }, null];
  games: [Nothing, MyGames];
  lesson: [{ name: string }, Lesson];
  puzzleDay: [Nothing, PuzzleDay];
  puzzle: [PuzzleId, ShownPuzzle];
  guessPuzzle: [PuzzleId & { code: string }, GuessResult];
  puzzleHint: [PuzzleId & PuzzleHintWish, Advice];
  race: [AtTable, Race];
  review: [{ review: string }, ShownReview];
  reviewRecord: [{ file: Blob }, StoredReview];
  record: [{ review: string }, GameRecord];
  retryMove: [{ review: string } & Retry, Judged];
  parseCompanionSheet: [{ file: Blob }, CompanionSheet];
  previewCompanionSheet: [{ file: Blob }, SheetPreview];
  solveCompanionSheet: [{ request: CompanionRequest }, CompanionReport];
}

export type Operation = keyof Operations;
export type Arguments<Name extends Operation> = Operations[Name][0];
export type Value<Name extends Operation> = Operations[Name][1];

export interface Failure {
  ok: false;
  code: string;
  kind: FailureKind;
  message: string;
}

export type Result<T> = { ok: true; value: T } | Failure;

/** What a restored backup did to the device's tables. */
export interface Imported {
  added: number;
  /** The backup's copy went on from the device's, or that was damaged. */
  updated: number;
  /** The device's copy was as far on or further, or had been played another way. */
  kept: number;
}

/**
 * What the worker exposes. No method rejects. After the code `no-engine` the worker's Python
 * is of no more use, and the page should start another worker.
 */
export interface DeviceWorker {
  call<Name extends Operation>(
    operation: Name,
    args: Arguments<Name>,
    language: Language,
  ): Promise<Result<Value<Name>>>;
  /** Start Python before it is needed. `call` does so too. */
  warm(language: Language): Promise<Result<null>>;
  /** Seconds that a bot waits, so that people can follow its move. */
  setBotPause(seconds: number): void;
  /** All tables, notes and reviewed records, as one line of JSON. It needs no Python. */
  exportDevice(language: Language): Promise<Result<Blob>>;
  /** Merge what `exportDevice` gave: all of it, or nothing. It needs no Python. */
  importDevice(file: Blob, language: Language): Promise<Result<Imported>>;
}

/** Every tab's worker tells every page of a stored change, or of why a bot could not move. */
export interface Change {
  table: string;
  trouble?: Failure;
}

export const CHANGES = `${STORAGE_NAME}.device`;
