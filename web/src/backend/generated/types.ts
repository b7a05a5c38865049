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
  AccuracyHistory?: AccuracyHistory;
  AddedGame?: AddedGame;
  Advice?: Advice;
  Arrival?: Arrival;
  BestMove?: BestMove;
  BestTry?: BestTry;
  BirdRecord?: BirdRecord;
  BotRecord?: BotRecord;
  Candidate?: Candidate;
  CardWorth?: CardWorth;
  CaseRow?: CaseRow;
  CompanionEntry?: CompanionEntry;
  CompanionReport?: CompanionReport;
  CompanionRequest?: CompanionRequest;
  CompanionSheet?: CompanionSheet;
  CurvePoint?: CurvePoint;
  DataDownload?: DataDownload;
  Deciding?: Deciding;
  DeviceAdded?: DeviceAdded;
  DeviceGame?: DeviceGame;
  DeviceLink?: DeviceLink;
  DeviceSecret?: DeviceSecret;
  EntrantChange?: EntrantChange;
  EventEntrant?: EventEntrant;
  EventGame?: EventGame;
  EventJoining?: EventJoining;
  EventLine?: EventLine;
  EventMatch?: EventMatch;
  EventNext?: EventNext;
  EventPart?: EventPart;
  EventRound?: EventRound;
  EventStanding?: EventStanding;
  EventView?: EventView;
  Finding?: Finding;
  Found?: Found;
  Frame?: Frame;
  GameAccuracy?: GameAccuracy;
  GameRecord?: GameRecord;
  GameResult?: GameResult;
  GameSummary?: GameSummary;
  GuessResult?: GuessResult;
  Halting?: Halting;
  Help?: Help;
  HiddenTable?: HiddenTable;
  HintWish?: HintWish;
  Invite?: Invite;
  InviteAddress?: InviteAddress;
  Joining?: Joining;
  Judged?: Judged;
  Known?: Known;
  Leader?: Leader;
  Leaderboard?: Leaderboard;
  Lesson?: Lesson;
  LessonStep?: LessonStep;
  Listing?: Listing;
  Mark?: Mark;
  MatchChange?: MatchChange;
  Me?: Me;
  Misanswer?: Misanswer;
  MoveBody?: MoveBody;
  Moved?: Moved;
  Moving?: Moving;
  MyGames?: MyGames;
  MyTurns?: MyTurns;
  NewEntrant?: NewEntrant;
  NewEvent?: NewEvent;
  NewNotes?: NewNotes;
  NewTable?: NewTable;
  Notes?: Notes;
  OpenTable?: OpenTable;
  OpenTableList?: OpenTableList;
  Options?: Options;
  Pairing?: Pairing;
  PastGame?: PastGame;
  PlayerDevice?: PlayerDevice;
  PlayerDevices?: PlayerDevices;
  PlayerInfo?: PlayerInfo;
  PlayerVisit?: PlayerVisit;
  Pointer?: Pointer;
  Problem?: Problem;
  PushAddress?: PushAddress;
  PushKey?: PushKey;
  PushRenewal?: PushRenewal;
  PushSecrets?: PushSecrets;
  PushWish?: PushWish;
  PuzzleCalendar?: PuzzleCalendar;
  PuzzleDay?: PuzzleDay;
  PuzzleGuess?: PuzzleGuess;
  PuzzleHintWish?: PuzzleHintWish;
  Question?: Question;
  QueueState?: QueueState;
  Queueing?: Queueing;
  Race?: Race;
  RatingChange?: RatingChange;
  Reacting?: Reacting;
  Reasoning?: Reasoning;
  RecordedPlayer?: RecordedPlayer;
  RecoveryCode?: RecoveryCode;
  Rematch?: Rematch;
  Reseating?: Reseating;
  Retry?: Retry;
  Review?: Review;
  ReviewedMove?: ReviewedMove;
  Reviewer?: Reviewer;
  Said?: Said;
  SeatReview?: SeatReview;
  SeatView?: SeatView;
  Seated?: Seated;
  SeenMove?: SeenMove;
  Sheet?: Sheet1;
  SheetCase?: SheetCase;
  SheetDoubt?: SheetDoubt;
  SheetLine?: SheetLine;
  SheetPreview?: SheetPreview;
  SheetRefusal?: SheetRefusal;
  ShownPuzzle?: ShownPuzzle;
  ShownReview?: ShownReview;
  Slot?: Slot;
  Snapshot?: Snapshot;
  SolvedDays?: SolvedDays;
  StandIn?: StandIn;
  StoredReview?: StoredReview;
  Suspect?: Suspect;
  TableTurn?: TableTurn;
  Tally?: Tally;
  Words?: Words;
  NumberedMove?: NumberedMove;
}
/**
 * Your latest reviewed `games`, oldest first. `waiting` of your latest have no review yet.
 */
export interface AccuracyHistory {
  games: GameAccuracy[];
  waiting: number;
}
/**
 * `accuracy` is from 0 to 1, and `finished_at` in Unix time.
 */
export interface GameAccuracy {
  table: string;
  finished_at: number;
  accuracy: number;
}
/**
 * `since` is the game's date in your list, in Unix time. It is never in the future.
 */
export interface AddedGame {
  since: number;
}
/**
 * A hint. Show the `nudge` and its `clues` first, and then the `reason`.
 *
 * `cases_of` is the sheet's row that the `cases` are about.
 */
export interface Advice {
  reason: Words | null;
  clues: Pointer[];
  marks: Mark[];
  cases: CaseRow[];
  kind: "slip" | "fact" | "card" | "nothing";
  nudge: Words;
  cases_of: string;
  question: Question | null;
}
/**
 * A text in both languages. Digits are Latin, and `{seat2}` stands for that player's name.
 */
export interface Words {
  en: string;
  fa: string;
}
/**
 * A seat's answer in the move with that index, or with no seat the whole move.
 */
export interface Pointer {
  move: number;
  seat: number | null;
}
/**
 * Slot `at` of a row holds one of the tiles. With no slot, they are crossed out.
 */
export interface Mark {
  row: string;
  at: number | null;
  tiles: string[];
}
/**
 * A row as in `0b 3 ? ? 9w`: a bare number has either color, and `?` is any tile.
 */
export interface CaseRow {
  row: string;
  fits: boolean;
}
export interface Arrival {
  address: string;
  host: string;
  proxy: "none" | "trusted" | "untrusted";
  invite_url: string;
  time: number;
}
export interface BestMove {
  ask?: Question;
  declare?: string;
}
/**
 * A declaration that wins more often than any card, or the last code left.
 */
export interface BestTry {
  code: string;
  win_chance: number;
}
/**
 * The `nth` bot of its level at a table, counted from 0.
 */
export interface BirdRecord {
  level: string;
  won: number;
  lost: number;
  drawn: number;
  all_won: number;
  nth: number;
}
/**
 * `all_won` is how many of the `drawn` games were won by everybody.
 */
export interface BotRecord {
  level: string;
  won: number;
  lost: number;
  drawn: number;
  all_won: number;
}
export interface Candidate {
  code: string;
  chance: number;
}
export interface CardWorth {
  question: Question;
  bits: number;
  codes_after: number;
  exact: boolean;
  win_chance: number | null;
}
/**
 * Either an answer (`who` indexes `names`), or a `wrong` declaration of your own.
 */
export interface CompanionEntry {
  who?: number;
  question?: Question;
  answer?: boolean | number | string[];
  wrong?: string;
}
/**
 * What follows from a sheet, and no more than `show` allows.
 */
export interface CompanionReport {
  text: string;
  own_answers: {
    [k: string]: boolean | number | string[];
  };
  possible: boolean | null;
  suspects: Suspect[];
  help: Help | null;
  deals: number | null;
  candidates: Candidate[];
  ranking: CardWorth[];
  ranked_by: "win-chance" | "information";
  declare: BestTry | null;
  misanswers: Misanswer[];
}
/**
 * An entry whose removal alone makes the sheet possible, and the answers that would fit.
 */
export interface Suspect {
  entry: number;
  could_be: (boolean | number | string[])[];
}
/**
 * Automatic marks: each slot's possible tiles (none if any), and tiles not in the target.
 */
export interface Help {
  rows: {
    [k: string]: string[][];
  };
  crossed: string[];
  codes: number | null;
}
/**
 * For a `wrong` entry that names the revealed target, `truth` is true: it was right.
 */
export interface Misanswer {
  entry: number;
  truth: boolean | number | string[];
}
/**
 * `revealed` has each opponent's tiles, or null where they are unknown.
 *
 * `cards` are those to rank: an empty list stands for all that are not yet asked.
 * `told` has the questions that your opponent asked you, in a game of two.
 * `title` heads the report's `text`.
 */
export interface CompanionRequest {
  sheet: CompanionSheet;
  title?: string;
  show: "sheet" | "warnings" | "everything";
  /**
   * @maxItems 21
   */
  cards?: string[];
  /**
   * @maxItems 25
   */
  told?: Question[];
  /**
   * @maxItems 3
   */
  revealed?: (string | null)[];
}
/**
 * A note sheet. `names` has one name for each opponent, empty for an unnamed one.
 *
 * `told` has the questions that you answered.
 */
export interface CompanionSheet {
  players: 2 | 3 | 4;
  hand: string;
  /**
   * @maxItems 3
   */
  names: string[];
  entries: CompanionEntry[];
  title?: string;
  told?: Question[];
}
export interface CurvePoint {
  at: number;
  rating: number;
}
export interface DataDownload {
  address: string;
  seconds: number;
}
/**
 * `move` indexes the moves.
 */
export interface Deciding {
  move: number;
  comment: Words;
}
/**
 * `moved` counts the games that this device has brought with it.
 */
export interface DeviceAdded {
  moved: number;
  name: string | null;
}
export interface DeviceGame {
  /**
   * The game's record, with its `players`.
   */
  record: {
    [k: string]: unknown;
  };
  /**
   * In Unix time.
   */
  finished_at: number;
  help?: "paper" | "facts" | "full";
  clock?: (60 | 180 | 86400) | null;
}
/**
 * `qr` has the rows of the link's QR code, with 1 for dark.
 */
export interface DeviceLink {
  url: string;
  local_only: boolean;
  qr: string[];
  seconds: number;
}
export interface DeviceSecret {
  /**
   * A device link, or a recovery code.
   */
  secret: string;
}
export interface EntrantChange {
  withdrawn?: boolean | null;
  name?: string | null;
}
/**
 * `number` counts from 1. `name` is null if it is hidden or its owner is deleted.
 */
export interface EventEntrant {
  number: number;
  name: string | null;
  phone: boolean;
  withdrawn: boolean;
}
/**
 * `order` has the starter first. `winners` is null until `done`, and empty for a draw.
 */
export interface EventGame {
  order: number[];
  state: "waiting" | "playing" | "box" | "missing" | "done" | "unplayed";
  table: string | null;
  winners: number[] | null;
  source: ("table" | "organiser" | "no-show") | null;
  absent: number[];
}
export interface EventJoining {
  /**
   * 1 to 24 graphemes.
   */
  name: string;
}
/**
 * An event in your list. `opened_at` is in seconds since 1970.
 */
export interface EventLine {
  id: string;
  name: string;
  organiser: boolean;
  ended: boolean;
  opened_at: number;
}
/**
 * `number` counts from 1 in its round. `points` go with `entrants`.
 */
export interface EventMatch {
  number: number;
  entrants: number[];
  points: number[];
  box: boolean;
  done: boolean;
  games: EventGame[];
}
/**
 * Where to go. `match`, `game` and `others` are set for `table`, `box` and `missing`.
 */
export interface EventNext {
  kind: "table" | "box" | "missing" | "bye" | "wait" | "withdrawn" | "ended";
  round: number;
  match: number | null;
  game: number | null;
  table: string | null;
  others: number[];
  starts: boolean;
}
/**
 * Your part in an event. `tag` is the event's, so you know when to fetch that again.
 */
export interface EventPart {
  tag: string;
  organiser: boolean;
  entrant: number | null;
  next: EventNext | null;
}
export interface EventRound {
  number: number;
  matches: EventMatch[];
  byes: number[];
}
/**
 * Equals share a `rank`. `tie_breaks` go with the event's.
 */
export interface EventStanding {
  rank: number;
  entrant: number;
  points: number;
  tie_breaks: number[];
  won: number;
  drawn: number;
  lost: number;
  byes: number;
}
/**
 * `round` is the latest. `podium` has the ranks up to 3, once the event has ended.
 */
export interface EventView {
  id: string;
  tag: string;
  name: string;
  pairing: "round-robin" | "swiss";
  size: 2 | 3 | 4;
  rules: "first-wins" | "equal-turns";
  help: "paper" | "facts" | "full";
  clock: (60 | 180 | 86400) | null;
  box: boolean;
  phase: "gathering" | "playing" | "between" | "ended";
  planned_rounds: number;
  can_start_round: boolean;
  bye_points: number;
  entrants: EventEntrant[];
  round: EventRound | null;
  tie_breaks: ("head-to-head" | "opponents" | "beaten" | "wins")[];
  standings: EventStanding[];
  podium: EventStanding[];
}
export interface Finding {
  /**
   * A table's number or link, as it was typed or pasted.
   */
  text: string;
}
export interface Found {
  table: string;
}
/**
 * A position, without its moves: what each seat could tell, and what the mover could do.
 */
export interface Frame {
  view: SeatView;
  helps: Help[];
  options: Options | null;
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
  shown: string[];
  cards_left: number;
  moves: SeenMove[];
  center: string | null;
  hands: string[] | null;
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
/**
 * What the seat may do now, so that a client needs no rules.
 *
 * `playing` says that the seat is still in the race: it is neither out nor has it been right.
 */
export interface Options {
  playing: boolean;
  ask: boolean;
  declare: boolean;
  may_pass: boolean;
  resign: boolean;
  one_try: boolean;
  responders: number[];
}
/**
 * The fields from `players` on say who played, and which moves they didn't choose.
 */
export interface GameRecord {
  format: string;
  version: number;
  rules: "first-wins" | "equal-turns";
  hands: string[];
  center?: string;
  deck: string[];
  moves: SeenMove[];
  players?: RecordedPlayer[];
  you?: number;
  timed_out?: number[];
  stood_in?: number[];
  unsearched?: number[];
}
export interface RecordedPlayer {
  seat: number;
  name: string | null;
  bot: string | null;
}
export interface GameResult {
  /**
   * @maxItems 4
   */
  winners: number[];
}
/**
 * `since` is when the table was opened, started or finished, in Unix time.
 */
export interface GameSummary {
  table: string;
  phase: "waiting" | "playing" | "over" | "closed";
  players: PlayerInfo[];
  held: number[];
  your_turn: boolean;
  outcome: ("won" | "lost" | "drawn") | null;
  shared_win: boolean;
  since: number;
}
export interface PlayerInfo {
  name: string | null;
  bot: string | null;
  seat: number | null;
  open: boolean;
  ready: boolean;
  connected: boolean;
  stand_in: boolean;
  guest_bot: boolean;
  halted: ("stopped" | "failed" | "slow") | null;
  wins: number;
}
/**
 * `clues` are the fewest answers that rule out a wrong guess. With none, your own tiles do.
 */
export interface GuessResult {
  correct: boolean;
  clues: Pointer[];
}
export interface Halting {
  why: "stopped" | "failed" | "slow";
}
export interface HiddenTable {
  table: string | null;
}
export interface HintWish {
  kind?: "fact" | "card";
  sheet?: Sheet;
}
/**
 * Your marks as they are now.
 */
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
  /**
   * @maxItems 40
   */
  cases?: SheetCase[];
  /**
   * The numbers of the moves that are ticked off.
   *
   * @maxItems 200
   */
  ticked?: number[];
  /**
   * Who holds a tile, by the tile's index.
   */
  holders?: {
    [k: string]: "target" | "0" | "1" | "2" | "3";
  };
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
/**
 * One way that a hand may be, whole or with gaps.
 */
export interface SheetCase {
  id: string;
  row: "target" | "0" | "1" | "2" | "3";
  /**
   * For each position that is filled in, a number (`7`) or a tile (`7b`).
   */
  cells: {
    [k: string]: string;
  };
  struck: boolean;
}
export interface Invite {
  url: string;
  local_only: boolean;
  local_because?: "container" | "no-network";
  addresses?: InviteAddress[];
}
export interface InviteAddress {
  address: string;
  adapter: string;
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
  /**
   * The seat is a program's.
   */
  guest_bot?: boolean;
}
/**
 * `bits` are a question's worth, estimated unless `exact`. `chance` is a declaration's.
 *
 * `best_bits` is the most that any card told. `win_chance_lost` is the gap between `win_chance`
 * and `best_win_chance`, less the evaluator's noise.
 */
export interface Judged {
  verdict: "best" | "good" | "gamble" | "inaccuracy" | "mistake" | "blunder" | "none";
  comment: Words;
  loss: number;
  best: BestMove | null;
  bits: number | null;
  best_bits: number | null;
  exact: boolean;
  chance: number | null;
  clues: Pointer[];
  win_chance: number | null;
  best_win_chance: number | null;
  win_chance_lost: number;
}
/**
 * The turn on which a player could first have named the code and didn't, and how.
 */
export interface Known {
  move: number;
  turn: number;
  steps: Reasoning[];
}
export interface Reasoning {
  reason: Words | null;
  clues: Pointer[];
  marks: Mark[];
  cases: CaseRow[];
}
export interface Leader {
  rank: number;
  name: string;
  rating: number;
  provisional: boolean;
  rated_games: number;
  you: boolean;
}
export interface Leaderboard {
  leaders: Leader[];
}
export interface Lesson {
  steps: LessonStep[];
}
/**
 * What to show, and the `move` to make or the `mark` to write before the next step.
 */
export interface LessonStep {
  text: Words;
  view: SeatView;
  options: Options | null;
  help: Help;
  move: BestMove | null;
  mark: Mark | null;
}
export interface Listing {
  /**
   * Your consent to stand on the leaderboard.
   */
  listed: boolean;
  /**
   * 1 to 24 graphemes. Without it, the last one stays.
   */
  name?: string | null;
}
export interface MatchChange {
  box?: boolean | null;
  absent?: number[] | null;
}
/**
 * `public` says whether this server has a leaderboard, open tables and a queue.
 */
export interface Me {
  rating: number;
  deviation: number;
  provisional: boolean;
  rated_games: number;
  curve: CurvePoint[];
  results: PastGame[];
  rated: Tally;
  people: Tally;
  levels: BotRecord[];
  birds: BirdRecord[];
  name: string | null;
  listed: boolean;
  name_hidden: boolean;
  public: boolean;
}
/**
 * `rivals` names the other people.
 */
export interface PastGame {
  table: string;
  offline: boolean;
  finished_at: number;
  outcome: ("won" | "lost" | "drawn") | null;
  shared_win: boolean;
  players: number;
  started: boolean;
  rivals: string[];
  bots: string[];
  rating_change: number | null;
}
/**
 * `all_won` is how many of the `drawn` games were won by everybody.
 */
export interface Tally {
  won: number;
  lost: number;
  drawn: number;
  all_won: number;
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
export interface Moved {
  moved: number;
  left: number;
}
export interface Moving {
  /**
   * The token that gives up its seats.
   */
  token: string;
}
export interface MyGames {
  running: GameSummary[];
  finished: GameSummary[];
  record: BotRecord[];
}
export interface MyTurns {
  tables: TableTurn[];
}
/**
 * `turn` is the number of the move that waits for you. A `lively` table changed of late.
 */
export interface TableTurn {
  table: string;
  turn: number | null;
  rivals: string[];
  lively: boolean;
}
export interface NewEntrant {
  /**
   * 1 to 24 graphemes.
   */
  name: string;
  /**
   * Random. It makes a retry safe.
   */
  key?: string | null;
}
export interface NewEvent {
  /**
   * 1 to 60 graphemes.
   */
  name: string;
  pairing?: "round-robin" | "swiss";
  /**
   * 2 for two-game matches, or the usual table's size.
   */
  size?: 2 | 3 | 4;
  rounds?: number | null;
  rules?: "first-wins" | "equal-turns";
  help?: "paper" | "facts" | "full";
  /**
   * Seconds for each move.
   */
  clock?: (60 | 180 | 86400) | null;
  /**
   * All games are played with the box.
   */
  box?: boolean;
  /**
   * Random. It makes a retry safe.
   */
  key?: string | null;
}
export interface NewNotes {
  /**
   * The highest revision wins.
   */
  revision: number;
  sheet: Sheet1;
  /**
   * The revision that this sheet was made from. Only that one is replaced.
   */
  base?: number | null;
}
/**
 * Saving a sheet without `cases`, `ticked` or `holders` leaves those as they are.
 */
export interface Sheet1 {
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
  /**
   * @maxItems 40
   */
  cases?: SheetCase[];
  /**
   * The numbers of the moves that are ticked off.
   *
   * @maxItems 200
   */
  ticked?: number[];
  /**
   * Who holds a tile, by the tile's index.
   */
  holders?: {
    [k: string]: "target" | "0" | "1" | "2" | "3";
  };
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
  help?: "paper" | "facts" | "full";
  /**
   * Seconds for each move.
   */
  clock?: (60 | 180 | 86400) | null;
  /**
   * For one phone: a name for each `human` in `others`.
   */
  sharing?: string[] | null;
  /**
   * List it among the open tables.
   */
  public?: boolean;
}
export interface Notes {
  /**
   * The highest revision wins.
   */
  revision: number;
  sheet: Sheet1;
}
/**
 * `yours` says that you sit there already.
 */
export interface OpenTable {
  table: string;
  host: string;
  players: number;
  open: number;
  bots: number;
  rules: "first-wins" | "equal-turns";
  help_level: "paper" | "facts" | "full";
  clock: (60 | 180 | 86400) | null;
  yours: boolean;
}
export interface OpenTableList {
  tables: OpenTable[];
}
/**
 * `table` is your rated game, for as long as it lasts.
 */
export interface Pairing {
  table: string | null;
}
/**
 * `recovery_made_at` is set if this device made a recovery code that still works.
 */
export interface PlayerDevice {
  id: string;
  label: string;
  current: boolean;
  added_at: number;
  seen_at: number;
  recovery_made_at: number | null;
}
export interface PlayerDevices {
  devices: PlayerDevice[];
}
/**
 * `name` is the one at the player's latest table, if the cookie has `restored` them.
 *
 * `public` says whether this server has a leaderboard, open tables and a queue.
 */
export interface PlayerVisit {
  restored: boolean;
  name: string | null;
  public: boolean;
}
/**
 * `error` is for programs. `message` is for people, in the language of Accept-Language.
 */
export interface Problem {
  error: string;
  message: string;
}
/**
 * What a browser's `PushSubscription.toJSON()` gives.
 */
export interface PushAddress {
  endpoint: string;
  keys: PushSecrets;
}
export interface PushSecrets {
  p256dh: string;
  auth: string;
}
/**
 * The `applicationServerKey` to subscribe with. Null if the host has turned push off.
 */
export interface PushKey {
  key: string | null;
}
export interface PushRenewal {
  old: PushAddress;
  new: PushAddress;
}
export interface PushWish {
  endpoint: string;
  keys: PushSecrets;
  language: "en" | "fa";
}
/**
 * On each of `days` you solved one of its puzzles. `first` to `last` can be added.
 */
export interface PuzzleCalendar {
  days: string[];
  first: string;
  last: string;
}
/**
 * The date of the daily puzzles, and the seconds until the next ones come.
 */
export interface PuzzleDay {
  today: string;
  seconds_left: number;
}
export interface PuzzleGuess {
  code: string;
}
export interface PuzzleHintWish {
  kind?: "fact" | "card";
  sheet?: Sheet2;
  /**
   * Your wrong tries, oldest first.
   *
   * @maxItems 50
   */
  tried?: string[];
}
/**
 * Saving a sheet without `cases`, `ticked` or `holders` leaves those as they are.
 */
export interface Sheet2 {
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
  /**
   * @maxItems 40
   */
  cases?: SheetCase[];
  /**
   * The numbers of the moves that are ticked off.
   *
   * @maxItems 200
   */
  ticked?: number[];
  /**
   * Who holds a tile, by the tile's index.
   */
  holders?: {
    [k: string]: "target" | "0" | "1" | "2" | "3";
  };
}
/**
 * `waiting` counts the others who can be paired now. `pause` is the seconds until you can.
 */
export interface QueueState {
  waiting: number;
  queued: boolean;
  table: string | null;
  missed: number;
  pause: number;
}
export interface Queueing {
  /**
   * 1 to 24 graphemes.
   */
  name: string;
}
/**
 * `codes[seat]` has the codes left at the start and after each round of turns.
 *
 * A seat's list ends with the round in which it went out. The codes are those that its answers
 * and its own misses left open, so a lucky winner ends above 1.
 */
export interface Race {
  codes: number[][];
}
/**
 * `rating` is the rating after this game. It is null if another has since taken its place.
 */
export interface RatingChange {
  rating: number | null;
  change: number;
}
export interface Reacting {
  says: "hello" | "nice" | "hmm" | "close" | "thanks";
}
export interface RecoveryCode {
  code: string;
}
/**
 * A finished game's latest rematch. `by` is who declined it, or else who offered it.
 *
 * `by`, `accepted` and `gone` index the finished game's `players`.
 */
export interface Rematch {
  table: string;
  state: "offered" | "started" | "withdrawn" | "declined";
  by: number;
  accepted: number[];
  gone: number[];
}
export interface Reseating {
  /**
   * `human` frees the place.
   */
  kind: "human" | "easy" | "medium" | "hard" | "expert";
}
export interface Retry {
  /**
   * The index of the move to make anew.
   */
  number: number;
  move: MoveBody;
}
export interface Review {
  moves: ReviewedMove[];
  seats: SeatReview[];
  deciding: Deciding | null;
}
/**
 * The counts are the mover's. `turn` counts that player's own moves from 1.
 *
 * A move `made_by` the clock or a stand-in has no verdict. `unsearched` marks a move that `expert`
 * made without its search.
 */
export interface ReviewedMove {
  verdict: "best" | "good" | "gamble" | "inaccuracy" | "mistake" | "blunder" | "none";
  comment: Words;
  loss: number;
  best: BestMove | null;
  bits: number | null;
  best_bits: number | null;
  exact: boolean;
  chance: number | null;
  clues: Pointer[];
  win_chance: number | null;
  best_win_chance: number | null;
  win_chance_lost: number;
  seat: number;
  turn: number;
  codes_before: number;
  codes_after: number;
  made_by: ("clock" | "stand-in") | null;
  unsearched: boolean;
}
/**
 * `codes` holds the codes left at the start and after each move. `worst` indexes the moves.
 *
 * `accuracy` is from 0 to 1, and null for a player with no judged move.
 */
export interface SeatReview {
  codes: number[];
  known: Known | null;
  worst: number | null;
  accuracy: number | null;
}
export interface Reviewer {
  name: string | null;
  bot: string | null;
  seat: number;
}
export interface Said {
  id: number;
  by: number;
  says: "hello" | "nice" | "hmm" | "close" | "thanks";
}
export interface Seated {
  table: string;
  token: string;
}
/**
 * How a line was read that could have been meant otherwise.
 */
export interface SheetDoubt {
  en: string;
  fa: string;
}
/**
 * A line as it was typed, and the `entries` of the sheet that it gave.
 *
 * `states` says what else was taken from it.
 */
export interface SheetLine {
  text: string;
  entries: number[];
  states: ("title" | "players" | "hand" | "told" | "names" | "skipped")[];
  doubts: SheetDoubt[];
}
/**
 * A text's lines, with either the `sheet` that they make or the `refusal`.
 */
export interface SheetPreview {
  lines: SheetLine[];
  sheet: CompanionSheet | null;
  refusal: SheetRefusal | null;
}
/**
 * Why a text can't be read, in both languages. `line` counts from 1.
 */
export interface SheetRefusal {
  error: string;
  line: number | null;
  en: string;
  fa: string;
}
/**
 * `seed` is a date for a daily puzzle. `today` is the server's date.
 */
export interface ShownPuzzle {
  level: "easy" | "medium" | "hard";
  seed: string;
  today: string;
  view: SeatView;
  help: Help | null;
}
/**
 * `review` is null, and `frames` empty, until `done` reaches `total`. Ask again until then.
 *
 * `frames` has the start and the position after each move. `you` is your seat, if you played.
 */
export interface ShownReview {
  done: number;
  total: number;
  players: Reviewer[];
  you: number | null;
  hands: string[];
  moves: SeenMove[];
  frames: Frame[];
  review: Review | null;
}
/**
 * A table as one person sees it.
 *
 * `you`, `held`, `host`, `rematch_by` and `declined_by` index `players`.
 */
export interface Snapshot {
  table: string;
  version: number;
  phase: "waiting" | "playing" | "over" | "closed";
  rules: "first-wins" | "equal-turns";
  help_level: "paper" | "facts" | "full";
  clock: (60 | 180 | 86400) | null;
  number: number | null;
  code_length: number;
  players: PlayerInfo[];
  you: number | null;
  held: number[];
  host: number;
  view: SeatView | null;
  options: Options | null;
  help: Help | null;
  may_hint: boolean;
  time_left: number | null;
  timed_out: number[];
  stood_in: number[];
  stand_in_after: number | null;
  reaction: Said | null;
  earlier_games: number;
  rematch_by: number | null;
  rematch: Rematch | null;
  previous: string | null;
  after_rated: boolean;
  declined_by: number | null;
  departure: ("left" | "declined" | "removed") | null;
  learning_for: number | null;
  rated: boolean;
  missed_by: number | null;
  public: boolean;
  event: string | null;
}
export interface SolvedDays {
  /**
   * @maxItems 500
   */
  days: string[];
}
export interface StandIn {
  seat: number;
}
export interface StoredReview {
  review: string;
}
export interface NumberedMove {
  /**
   * How many moves came before this one.
   */
  number: number;
  move: MoveBody;
  /**
   * Which of its seats a shared phone means.
   */
  seat?: number | null;
}
