// `faces` packs the face-up cards in order, five bits each and counted from 1. `pile` has a bit for
// each card that has not been shown.

import { cardOf } from "./desk";

/** A new random number below 2**31 from an old one. */
export function nextRandom(luck: i32, salt: i64): i32 {
  const mixed = ((i64(luck) + (salt % 65_521) * 40_503 + 1) * 1_103_515_245) & 0x7fffffff;
  return i32((((mixed ^ (mixed >> 15)) * 739_982_445) >> 16) & 0x7fffffff);
}

/** The cards once a question is asked and `luck` has drawn: `faces` above 32 bits of `pile`. */
export function takeCard(faces: i32, pile: i32, question: i32, luck: i32): i64 {
  let at = 0;
  while (((faces >> at) & 31) !== cardOf[question]) at += 5;
  if (!pile) return i64((faces & ((1 << at) - 1)) | ((faces >> (at + 5)) << at)) << 32;
  let rest = pile;
  for (let skip = (i64(luck) * popcnt(pile)) >> 31; skip > 0; skip--) rest &= rest - 1;
  const card = ctz(rest);
  return (i64((faces & ~(31 << at)) | (card << at)) << 32) | (pile ^ (1 << card));
}

export function facesOf(cards: i64): i32 {
  return i32(cards >> 32);
}

export function pileOf(cards: i64): i32 {
  return i32(cards);
}
