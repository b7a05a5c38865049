// Expectimax over everything that the expert may come to see, against greedy rivals.

import { facesOf, nextRandom, pileOf, takeCard } from "./cards";
import {
  breadth,
  DECLARE,
  givenMoves,
  lineDeal,
  lineLabel,
  lineWeight,
  MAX_TURNS,
  results,
  state,
} from "./desk";
import { ANSWER_BITS, bestGuess, ENDED, gather, ownMove, promising, rivalMove } from "./lines";
import { target } from "./minds";

// Of two equal chances the sooner is better, since rivals don't always play as expected.
const HASTE = 0.995;
// No question wins more than HASTE of the weight. The margin is for rounding errors.
const GOOD_ENOUGH = HASTE - 1e-9;
// Deep in the search, play goes on after a miss only if the guess had this chance.
const WORTH_A_TRY = 0.2;

/**
 * The weight of these lines that the expert wins, with `seat` to move.
 * `depth` counts the expert's turns so far. `moves` has a bit for each move to try, or is 0.
 */
export function outlook(
  first: i32,
  last: i32,
  seat: i32,
  faces: i32,
  pile: i32,
  luck: i32,
  depth: i32,
  moves: i32,
): f64 {
  const lastCard = faces < 32;
  if (seat !== state.me && !lastCard) {
    const inLastTurn = rivalMove(first, last, seat, faces, luck);
    return playOn(first, last, seat, faces, pile, luck, depth, inLastTurn);
  }
  const guess = bestGuess(first, last);
  const hit = results[0];
  const sure = target(lineDeal[first]) === target(lineDeal[last - 1]);
  if (sure || depth === MAX_TURNS || lastCard) return hit;
  let whole = 0.0;
  for (let line = first; line < last; line++) whole += lineWeight[line];
  let best = 0.0;
  let untried = moves;
  if (!moves) {
    best = hit;
    untried = promising(first, last, faces, breadth[depth]);
    if (!state.oneTry && hit >= WORTH_A_TRY * whole) untried |= 1 << DECLARE;
  }
  for (; untried && best < GOOD_ENOUGH * whole; untried &= untried - 1) {
    const move = ctz(untried);
    ownMove(first, last, move, guess);
    const won = playOn(first, last, seat, faces, pile, luck, depth + 1, move === DECLARE ? hit : 0);
    if (won > best) best = won;
  }
  return best;
}

/** What is `already` won by the mover's move, and the outlook of each group of labelled lines. */
function playOn(
  first: i32,
  last: i32,
  mover: i32,
  faces: i32,
  pile: i32,
  luck: i32,
  depth: i32,
  already: f64,
): f64 {
  let next = mover;
  do next = next + 1 === state.players ? 0 : next + 1;
  while ((state.out >> next) & 1);
  let won = already;
  for (let line = first; line < last; line++) {
    if (lineLabel[line] === ENDED) continue;
    const move = lineLabel[line] >> ANSWER_BITS;
    const drawn = nextRandom(luck, lineDeal[line]);
    const end = gather(line, last, mover);
    let shown = faces;
    let rest = pile;
    if (move !== DECLARE) {
      const cards = takeCard(faces, pile, move, drawn);
      shown = facesOf(cards);
      rest = pileOf(cards);
    }
    won +=
      outlook(last, end, next, shown, rest, drawn, depth, 0) * (mover === state.me ? HASTE : 1);
  }
  return won;
}

/** The outlook of each given move of the expert's, from `results[1]` on. */
export function outlooks(lines: i32, faces: i32, pile: i32, luck: i32, moves: i32): void {
  for (let at = 0; at < moves; at++) {
    results[1 + at] = outlook(0, lines, state.me, faces, pile, luck, 0, 1 << givenMoves[at]);
  }
}
