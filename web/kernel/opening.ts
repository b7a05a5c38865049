// Greedy rollouts of a duel, for positions with too many deals to search.

import { facesOf, nextRandom, pileOf, takeCard } from "./cards";
import { givenMinds, givenMoves, log2, mindCount, mindStart, results, rows, state } from "./desk";
import { afterQuestion, bits, greedyQuestion } from "./minds";

/** Each given question's lead in bits, added up over the same minds of the opponent and draws. */
export function race(
  start: i32,
  opponents: i32,
  questions: i32,
  firstFaces: i32,
  firstPile: i32,
  firstSeed: i32,
  piles: i32,
  rounds: i32,
): void {
  const me = state.me;
  const theirHand = ((i64(1) << state.shift) - 1) << (state.shift * (1 - me));
  let seed = firstSeed;
  for (let trial = 0; trial < opponents * piles; trial++) {
    seed = nextRandom(seed, trial);
    const opponent = givenMinds[trial / piles];
    // Any of the opponent's deals holds its hand. Only the expert's has to be put right.
    const deal =
      (rows[mindStart[opponent]] & theirHand) | (i64(state.myCode) << (state.shift * me));
    for (let at = 0; at < questions; at++) {
      let mine = start;
      let theirs = opponent;
      let faces = firstFaces;
      let pile = firstPile;
      let luck = seed;
      for (let turn = 0; turn < 2 * rounds && faces; turn++) {
        let question = givenMoves[at];
        if (turn & 1) {
          question = greedyQuestion(theirs, faces);
          theirs = afterQuestion(theirs, deal, question, 1 - me);
        } else {
          if (turn) question = greedyQuestion(mine, faces);
          results[at] += bits(mine, question);
          mine = afterQuestion(mine, deal, question, me);
        }
        luck = nextRandom(luck, turn);
        const cards = takeCard(faces, pile, question, luck);
        faces = facesOf(cards);
        pile = pileOf(cards);
      }
      results[at] += log2[mindCount[theirs]];
    }
  }
}
