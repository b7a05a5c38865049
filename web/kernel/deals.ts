// Making a seat's mind for each hand that it may hold, and asking about many minds in one call.

import {
  codeOf,
  freeSeconds,
  freeThirds,
  givenHands,
  givenMinds,
  givenMoves,
  givenSeats,
  givenSets,
  MAX_HANDS,
  MAX_MIND_ROWS,
  MAX_ROWS,
  mindCount,
  mindStart,
  results,
  rows,
  starts,
  state,
  TILES,
} from "./desk";
import { bits, newMind, target } from "./minds";

const ALL_TILES = (1 << TILES) - 1;

/** Copy those of another seat's sets of tiles that are clear of a hand, and count them. */
function keepFree(other: i32, count: i32, hand: i32, free: StaticArray<i32>): i32 {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const tiles = givenSets[other * MAX_HANDS + at];
    free[kept] = tiles;
    kept += i32(!(tiles & hand));
  }
  return kept;
}

function held(tiles: i32, seat: i32): i64 {
  return i64(codeOf[tiles]) << (state.shift * seat);
}

/**
 * Write the deals that go with each given hand, and note in `starts` where each hand's deals start.
 * The three other seats have `firsts`, `seconds` and `thirds` sets of tiles that they may hold.
 */
export function listDeals(
  hands: i32,
  firsts: i32,
  seconds: i32,
  thirds: i32,
  seat: i32,
  limit: i64,
): bool {
  let end = state.rowsUsed;
  let work: i64 = 0;
  for (let number = 0; number < hands; number++) {
    const hand = givenHands[number];
    const secondsLeft = keepFree(1, seconds, hand, freeSeconds);
    const thirdsLeft = keepFree(2, thirds, hand, freeThirds);
    work += (seconds + thirds) / 4;
    // Give up as soon as the hands so far show that the rest won't fit.
    const allowed = min(limit, (limit * (number + 4)) / hands);
    for (let firstAt = 0; firstAt < firsts; firstAt++) {
      const first = givenSets[firstAt];
      if (first & hand) continue;
      for (let secondAt = 0; secondAt < secondsLeft; secondAt++) {
        const second = freeSeconds[secondAt];
        if (second & first) continue;
        if (work > allowed || end + thirdsLeft > MAX_ROWS) return false;
        const deal = held(hand, seat) | held(first, givenSeats[0]) | held(second, givenSeats[1]);
        const taken = hand | first | second;
        const before = end;
        for (let thirdAt = 0; thirdAt < thirdsLeft; thirdAt++) {
          const third = freeThirds[thirdAt];
          if (third & taken) continue;
          const aim = state.hasCenter ? ALL_TILES ^ taken ^ third : third;
          rows[end++] = deal | held(third, givenSeats[2]) | held(aim, state.players);
        }
        work += 2 + thirdsLeft / 2 + 2 * (end - before);
      }
    }
    if (end - starts[number] > MAX_MIND_ROWS) return false;
    starts[number + 1] = end;
  }
  state.rowsUsed = end;
  state.work += i32(work);
  return true;
}

export function makeMinds(seat: i32, count: i32): void {
  for (let at = 0; at < count; at++) newMind(seat, starts[at], starts[at + 1] - starts[at]);
}

/** Have `mindWorth` hold each given question's worth to each given mind. */
export function weighAll(minds: i32, questions: i32): void {
  for (let row = 0; row < minds; row++) {
    for (let column = 0; column < questions; column++) bits(givenMinds[row], givenMoves[column]);
  }
}

/** For each given mind, the deals in which the target is that code. */
export function countTarget(minds: i32, code: i32): void {
  for (let row = 0; row < minds; row++) {
    const start = mindStart[givenMinds[row]];
    const end = start + mindCount[givenMinds[row]];
    let deals = 0;
    for (let at = start; at < end; at++) deals += i32(target(rows[at]) === code);
    results[row] = deals;
  }
}
