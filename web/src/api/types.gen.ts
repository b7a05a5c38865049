// Written by scripts/generate_types.py from the server's definitions. Don't edit.
/**
 * A question, named by its id.
 */
export type Question =
  | "where-0"
  | "where-1"
  | "where-2"
  | "where-3"
  | "where-4"
  | "where-5"
  | "where-6"
  | "where-7"
  | "where-8"
  | "where-9"
  | "consecutive"
  | "same-color"
  | "count-even"
  | "count-odd"
  | "count-black"
  | "count-white"
  | "count-pairs"
  | "sum-left"
  | "sum-middle"
  | "sum-right"
  | "sum-black"
  | "sum-white"
  | "sum-all"
  | "range"
  | "c-above-4";

export interface Schemas {
  GameRecord?: GameRecord;
  Invite?: Invite;
  Joining?: Joining;
  MoveBody?: MoveBody;
  NewTable?: NewTable;
  Notes?: Notes;
  NumberedMove?: NumberedMove;
  Options?: Options;
  PlayerInfo?: PlayerInfo;
  Problem?: Problem;
  Question?: Question;
  SeatView?: SeatView;
  Seated?: Seated;
  SeenMove?: SeenMove;
  Sheet?: Sheet;
  Slot?: Slot;
  Snapshot?: Snapshot;
}
export interface GameRecord {
  format: string;
  version: number;
  rules: "first-wins" | "equal-turns";
  hands: string[];
  center?: string;
  deck: string[];
  moves: SeenMove[];
}
export interface SeenMove {
  seat: number;
  ask?: Question;
  answers?: {
    [k: string]: boolean | number | string[];
  };
  declare?: string | null;
  correct?: boolean;
  pass?: boolean;
  resign?: boolean;
}
export interface Invite {
  url: string;
  local_only: boolean;
}
export interface Joining {
  /**
   * 1 to 24 graphemes.
   */
  name: string;
  /**
   * A random token of your own, which makes a retry safe. Else you are given one.
   */
  token?: string | null;
}
/**
 * Exactly one of the four.
 */
export interface MoveBody {
  ask?: Question | null;
  declare?: string | null;
  pass?: boolean | null;
  resign?: boolean | null;
}
export interface NewTable {
  /**
   * 1 to 24 graphemes.
   */
  name: string;
  /**
   * A random token of your own, which makes a retry safe. Else you are given one.
   */
  token?: string | null;
  /**
   * @minItems 1
   * @maxItems 3
   */
  others: ("human" | "easy" | "medium" | "hard" | "expert")[];
  rules?: "first-wins" | "equal-turns";
}
export interface Notes {
  /**
   * The highest revision wins.
   */
  revision: number;
  sheet: Sheet;
}
export interface Sheet {
  rows: {
    /**
     * @maxItems 5
     */
    [k: string]: Slot[];
  };
  /**
   * Indexes into the twenty tiles, in their sorted order.
   *
   * @maxItems 20
   */
  crossed: number[];
}
/**
 * One position on a note sheet: pencil marks, or a settled tile.
 */
export interface Slot {
  /**
   * @maxItems 10
   */
  numbers: number[];
  /**
   * @maxItems 3
   */
  colors: ("b" | "g" | "w")[];
  tile:
    | (
        | "0b"
        | "0w"
        | "1b"
        | "1w"
        | "2b"
        | "2w"
        | "3b"
        | "3w"
        | "4b"
        | "4w"
        | "5g"
        | "6b"
        | "6w"
        | "7b"
        | "7w"
        | "8b"
        | "8w"
        | "9b"
        | "9w"
      )
    | null;
}
export interface NumberedMove {
  /**
   * How many moves came before this one.
   */
  number: number;
  move: MoveBody;
}
/**
 * What the seat may do now, so that a client needs no rules.
 */
export interface Options {
  ask: boolean;
  declare: boolean;
  may_pass: boolean;
  resign: boolean;
  one_try: boolean;
  responders: number[];
}
export interface PlayerInfo {
  name: string | null;
  bot: string | null;
  seat: number | null;
  open: boolean;
  ready: boolean;
}
/**
 * `error` is for programs. `message` is for people, in the language of Accept-Language.
 */
export interface Problem {
  error: string;
  message: string;
}
/**
 * All that one seat may know.
 */
export interface SeatView {
  seat: number | null;
  hand: string | null;
  players: number;
  rules: "first-wins" | "equal-turns";
  turn: number | null;
  over: boolean;
  winners: number[];
  out: number[];
  last_turn: boolean;
  ending: ("declared" | "resigned" | "all-out" | "no-cards" | "move-limit") | null;
  face_up: string[];
  cards_left: number;
  moves: SeenMove[];
  center: string | null;
  hands: string[] | null;
}
export interface Seated {
  table: string;
  token: string;
}
/**
 * A table as one person sees it. `you`, `host` and `rematch_by` index `players`.
 */
export interface Snapshot {
  table: string;
  version: number;
  phase: "waiting" | "playing" | "over";
  rules: "first-wins" | "equal-turns";
  code_length: number;
  players: PlayerInfo[];
  you: number | null;
  host: number;
  view: SeatView | null;
  options: Options | null;
  rematch_by: number | null;
}
