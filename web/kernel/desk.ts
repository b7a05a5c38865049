// All the memory that the kernel uses. desk.py maps the same arrays by their exported addresses.
//
// The host owns the memory and says where the desk starts in it, so the desk can lie inside another
// program's heap. The kernel therefore allocates nothing and holds no strings or constant tables.

declare const base: usize;

export const QUESTIONS = 25;
export const DECLARE = QUESTIONS;
export const CARDS = 21;
export const TILES = 20;
export const KINDS = 48;
export const MAX_SEATS = 4;
export const MAX_CODES = 12_444;
export const MAX_HANDS = 15_504;
export const MAX_ROWS = 1 << 21;
export const MAX_MINDS = 1 << 16;
export const MAX_MIND_ROWS = 1 << 15;
export const MAX_LINES = 1024;
export const MAX_TURNS = 6;
export const STACK = MAX_LINES * (MAX_SEATS * MAX_TURNS + 2);

/** The address just past the desk. */
export let deskEnd: usize = base;

function reserve<T>(count: i32): StaticArray<T> {
  const start = deskEnd;
  deskEnd += (count * sizeof<T>() + 7) & ~7;
  return changetype<StaticArray<T>>(start);
}

/** In the order of the numbered fields of `Desk` in desk.py. */
@unmanaged
class State {
  players: i32;
  me: i32;
  myCode: i32;
  shift: i32;
  out: i32;
  hasCenter: i32;
  askerAnswers: i32;
  oneTry: i32;
  lastTurns: i32;
  work: i32;
  rowsUsed: i32;
  mindsUsed: i32;
  full: i32;
}
export const state = changetype<State>(reserve<u8>(i32(offsetof<State>())));

// Tables that the host fills.
export const answerOf = reserve<u8>(QUESTIONS * MAX_CODES);
export const codeOf = reserve<u16>(1 << TILES);
export const cardOf = reserve<i32>(QUESTIONS);
export const firstQuestion = reserve<i32>(CARDS + 2);
export const log2 = reserve<f64>(MAX_MIND_ROWS + 1);
export const nLogN = reserve<f64>(MAX_MIND_ROWS + 1);

// Minds. Each is a run of `rows`; those that follow from one by a move are a list of siblings.
export const rows = reserve<i64>(MAX_ROWS);
export const mindStart = reserve<i32>(MAX_MINDS);
export const mindCount = reserve<i32>(MAX_MINDS);
export const mindSeat = reserve<i32>(MAX_MINDS);
export const mindTop = reserve<i32>(MAX_MINDS);
export const mindTies = reserve<i32>(MAX_MINDS);
export const mindOnMine = reserve<i32>(MAX_MINDS);
export const mindHeard = reserve<i32>(MAX_MINDS);
export const mindSibling = reserve<i32>(MAX_MINDS);
export const mindChild = reserve<i32>(MAX_MINDS * (DECLARE + 1));
export const mindWorth = reserve<f32>(MAX_MINDS * QUESTIONS);

// Lines of play, as a stack: each step of the search copies its lines to the top.
export const lineDeal = reserve<i64>(STACK);
export const lineWeight = reserve<f64>(STACK);
export const lineGoingOn = reserve<f64>(STACK);
export const lineLabel = reserve<i32>(STACK);
export const lineMind = reserve<i32>(STACK * MAX_SEATS);
export const alert = reserve<f64>(MAX_SEATS);
export const wily = reserve<f64>(MAX_SEATS);
export const breadth = reserve<i32>(MAX_TURNS);

// Lists that go into a call or come out of it.
export const givenHands = reserve<i32>(MAX_CODES);
export const givenSets = reserve<i32>(3 * MAX_HANDS);
export const givenSeats = reserve<i32>(3);
export const givenMinds = reserve<i32>(MAX_CODES);
export const givenMoves = reserve<i32>(DECLARE + 1);
export const starts = reserve<i32>(MAX_CODES + 1);
export const results = reserve<f64>(MAX_CODES);

// Scratch. The tallies and `mass` are all zero between uses.
export const tallyOverall = reserve<i32>(KINDS * KINDS * KINDS);
export const tallyOfTarget = reserve<i32>(KINDS * KINDS * KINDS);
export const mass = reserve<f64>(KINDS * KINDS * KINDS);
export const rowSaid = reserve<i32>(MAX_MIND_ROWS);
export const freeSeconds = reserve<i32>(MAX_HANDS);
export const freeThirds = reserve<i32>(MAX_HANDS);
export const spread = reserve<f64>(QUESTIONS);
