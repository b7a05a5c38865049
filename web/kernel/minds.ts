// A mind is the sorted list of deals that a seat can't rule out. Minds form a tree that grows on
// demand, so each question is weighed and each answer applied once.

import {
  answerOf,
  DECLARE,
  firstQuestion,
  KINDS,
  MAX_CODES,
  MAX_MINDS,
  MAX_ROWS,
  mindChild,
  mindCount,
  mindHeard,
  mindOnMine,
  mindSeat,
  mindSibling,
  mindStart,
  mindTies,
  mindTop,
  mindWorth,
  nLogN,
  QUESTIONS,
  rowSaid,
  rows,
  state,
  tallyOfTarget,
  tallyOverall,
} from "./desk";

// A greedy player's ties go to the question that tells more about the whole deal.
const TIE_BREAK = 1e-4;

export function target(deal: i64): i32 {
  return i32(deal >> (state.shift * state.players));
}

/** A bit for each seat whose answer is news to the listener. */
export function speakers(asker: i32, listener: i32): i32 {
  const seats = ((1 << state.players) - 1) & ~(1 << listener);
  return state.askerAnswers ? seats : seats & ~(1 << asker);
}

/** What those seats say in a deal, as one number. */
export function answers(deal: i64, question: i32, seats: i32): i32 {
  const shift = state.shift;
  let said = 0;
  for (let rest = seats; rest; rest &= rest - 1) {
    const code = i32(deal >> (shift * ctz(rest))) & ((1 << shift) - 1);
    said = said * KINDS + answerOf[question * MAX_CODES + code];
  }
  return said;
}

/** A mind made of rows that are already written. */
export function newMind(seat: i32, start: i32, size: i32): i32 {
  const mind = state.mindsUsed++;
  const end = start + size;
  let top = 0;
  let ties = 0;
  let onMine = 0;
  for (let at = start; at < end; ) {
    const first = at;
    const code = target(rows[at++]);
    while (at < end && target(rows[at]) === code) at++;
    const run = at - first;
    if (run > top) {
      top = run;
      ties = 0;
    }
    ties += i32(run === top);
    if (code === state.myCode) onMine += run;
  }
  mindSeat[mind] = seat;
  mindStart[mind] = start;
  mindCount[mind] = size;
  mindTop[mind] = top;
  mindTies[mind] = ties;
  mindOnMine[mind] = onMine;
  for (let question = 0; question < QUESTIONS; question++)
    mindWorth[mind * QUESTIONS + question] = 0;
  for (let move = 0; move <= DECLARE; move++) mindChild[childAt(mind, move)] = -1;
  state.work += size + 20;
  return mind;
}

function childAt(mind: i32, move: i32): i32 {
  return mind * (DECLARE + 1) + move;
}

function hasRoom(mind: i32): bool {
  if (state.mindsUsed === MAX_MINDS || state.rowsUsed + mindCount[mind] > MAX_ROWS) state.full = 1;
  return !state.full;
}

/** The mind once it has heard the answers that a deal gives. */
export function afterQuestion(mind: i32, deal: i64, question: i32, asker: i32): i32 {
  const seats = speakers(asker, mindSeat[mind]);
  if (!seats || mindTop[mind] === mindCount[mind]) return mind;
  const said = answers(deal, question, seats);
  const heard = (said << 4) | seats;
  const eldest = mindChild[childAt(mind, question)];
  for (let known = eldest; known >= 0; known = mindSibling[known]) {
    if (mindHeard[known] === heard) return known;
  }
  if (!hasRoom(mind)) return mind;
  const start = state.rowsUsed;
  const last = mindStart[mind] + mindCount[mind];
  let end = start;
  for (let at = mindStart[mind]; at < last; at++) {
    const row = rows[at];
    rows[end] = row;
    end += i32(answers(row, question, seats) === said);
  }
  state.rowsUsed = end;
  state.work += mindCount[mind];
  const child = newMind(mindSeat[mind], start, end - start);
  mindHeard[child] = heard;
  mindSibling[child] = eldest;
  mindChild[childAt(mind, question)] = child;
  return child;
}

/** The opponent's mind once it has declared one of its likeliest codes in vain. */
export function afterMiss(mind: i32): i32 {
  const known = mindChild[childAt(mind, DECLARE)];
  if (known >= 0) return known;
  if (!hasRoom(mind)) return mind;
  const first = mindStart[mind];
  const last = first + mindCount[mind];
  const top = mindTop[mind];
  let missed = -1;
  for (let at = first; at <= last - top; at++) {
    const code = target(rows[at]);
    if (code !== state.myCode && code === target(rows[at + top - 1])) missed = code;
  }
  const start = state.rowsUsed;
  let end = start;
  for (let at = first; at < last; at++) {
    rows[end] = rows[at];
    end += i32(target(rows[at]) !== missed);
  }
  state.rowsUsed = end;
  const child = newMind(mindSeat[mind], start, end - start);
  mindChild[childAt(mind, DECLARE)] = child;
  return child;
}

/** The chance that the opponent's best guess is the expert's code. */
export function hitChance(mind: i32): f64 {
  return mindOnMine[mind] === mindTop[mind] ? 1 / f64(mindTies[mind]) : 0;
}

/** The sum of n log n over a tally of these rows' answers, which is left empty. */
function drain(tally: StaticArray<i32>, first: i32, last: i32): f64 {
  let total = 0.0;
  for (let at = first; at < last; at++) {
    const said = rowSaid[at];
    total += nLogN[tally[said]];
    tally[said] = 0;
  }
  return total;
}

/** With two players the target gives the answer, so all of the answer's entropy is learned. */
function informationInDuel(mind: i32, question: i32): f64 {
  const size = mindCount[mind];
  const last = mindStart[mind] + size;
  const shift = 2 * state.shift;
  for (let at = mindStart[mind]; at < last; at++) {
    tallyOverall[answerOf[question * MAX_CODES + i32(rows[at] >> shift)]] += 1;
  }
  let total = 0.0;
  for (let said = 0; said < KINDS; said++) {
    total += nLogN[tallyOverall[said]];
    tallyOverall[said] = 0;
  }
  state.work += size / 2 + 20;
  return (nLogN[size] - total) / size;
}

/** The entropy of the answers, less their entropy given the target. */
function informationAboutCenter(mind: i32, question: i32): f64 {
  const start = mindStart[mind];
  const size = mindCount[mind];
  const seats = speakers(mindSeat[mind], mindSeat[mind]);
  let first = 0;
  let given = 0.0;
  for (let at = 0; at < size; at++) {
    const deal = rows[start + at];
    const said = answers(deal, question, seats);
    rowSaid[at] = said;
    tallyOverall[said] += 1;
    tallyOfTarget[said] += 1;
    if (at + 1 === size || target(rows[start + at + 1]) !== target(deal)) {
      given += nLogN[at + 1 - first] - drain(tallyOfTarget, first, at + 1);
      first = at + 1;
    }
  }
  const overall = nLogN[size] - drain(tallyOverall, 0, size);
  state.work += 4 * size;
  return (overall - given + TIE_BREAK * overall) / size;
}

/** What a question would tell the mind about its target. */
export function bits(mind: i32, question: i32): f64 {
  const at = mind * QUESTIONS + question;
  // Adding 1 marks it as weighed, and makes rounding errors too small for the array to keep.
  if (mindWorth[at] === 0) {
    const told = state.hasCenter
      ? informationAboutCenter(mind, question)
      : informationInDuel(mind, question);
    mindWorth[at] = f32(1 + told);
  }
  return f64(mindWorth[at]) - 1;
}

/** The face-up question that tells the mind most. */
export function greedyQuestion(mind: i32, faces: i32): i32 {
  let best = 0;
  let most = -1.0;
  for (let rest = faces; rest; rest >>= 5) {
    const card = rest & 31;
    for (let question = firstQuestion[card]; question < firstQuestion[card + 1]; question++) {
      const worth = bits(mind, question);
      if (worth > most) {
        best = question;
        most = worth;
      }
    }
  }
  return best;
}
