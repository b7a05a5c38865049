// One step of the search, for the lines from `first` up to `last`, which are sorted by target.
// A step gives each line a label, which is what the expert would see happen, and says how much of
// its weight is going on. Results are weights of winning, not yet shares.

import {
  alert,
  DECLARE,
  firstQuestion,
  lineDeal,
  lineGoingOn,
  lineLabel,
  lineMind,
  lineWeight,
  MAX_SEATS,
  mass,
  mindCount,
  mindTop,
  QUESTIONS,
  results,
  spread,
  state,
  wily,
} from "./desk";
import {
  afterMiss,
  afterQuestion,
  answers,
  greedyQuestion,
  hitChance,
  speakers,
  target,
} from "./minds";

export const ENDED = -1;
// A label holds the move above this many bits of answers.
export const ANSWER_BITS = 20;
// With two players, a greedy rival declares once its likeliest code has this chance.
const EVEN_ODDS = 0.45;
const LONG_ODDS = 0.1;

function endsTarget(line: i32, last: i32): bool {
  return line + 1 === last || target(lineDeal[line + 1]) !== target(lineDeal[line]);
}

/** The target that is best to declare now. What being right wins is left in `results[0]`. */
export function bestGuess(first: i32, last: i32): i32 {
  const shared = !state.hasCenter && state.lastTurns !== 0 && state.me === 0;
  let best = 0;
  let most = -1.0;
  let won = 0.0;
  for (let line = first; line < last; line++) {
    won += lineWeight[line] * (shared ? 1 - hitChance(lineMind[line * MAX_SEATS + 1]) / 2 : 1);
    if (endsTarget(line, last)) {
      if (won > most) {
        best = target(lineDeal[line]);
        most = won;
      }
      won = 0;
    }
  }
  results[0] = most;
  return best;
}

/** The weight of the pairs of lines that a question leaves together. */
function collisions(first: i32, last: i32, question: i32): f64 {
  const seats = speakers(state.me, state.me);
  let together = 0.0;
  for (let line = first; line < last; line++) {
    const said = answers(lineDeal[line], question, seats);
    lineLabel[line] = said;
    together += lineWeight[line] * mass[said];
    mass[said] += lineWeight[line];
  }
  for (let line = first; line < last; line++) mass[lineLabel[line]] = 0;
  state.work += 2 * (last - first);
  return together;
}

/** A bit for each of the `count` questions that split the lines most evenly. */
export function promising(first: i32, last: i32, faces: i32, count: i32): i32 {
  let offered = 0;
  for (let rest = faces; rest; rest >>= 5) {
    const card = rest & 31;
    for (let question = firstQuestion[card]; question < firstQuestion[card + 1]; question++) {
      spread[question] = collisions(first, last, question);
      offered |= 1 << question;
    }
  }
  let chosen = 0;
  for (let taken = 0; taken < count && offered; taken++) {
    let best = ctz(offered);
    for (let question = best + 1; question < QUESTIONS; question++) {
      if ((offered >> question) & 1 && spread[question] < spread[best]) best = question;
    }
    offered ^= 1 << best;
    chosen |= 1 << best;
  }
  return chosen;
}

/** Label the lines after the expert asks a question or declares its guess. */
export function ownMove(first: i32, last: i32, move: i32, guess: i32): void {
  const seats = speakers(state.me, state.me);
  for (let line = first; line < last; line++) {
    let label = move << ANSWER_BITS;
    if (move !== DECLARE) label |= answers(lineDeal[line], move, seats);
    else if (state.oneTry || target(lineDeal[line]) === guess) label = ENDED;
    lineLabel[line] = label;
    lineGoingOn[line] = lineWeight[line];
  }
}

/** Label the lines after a rival's move, and give what a last turn would then win. */
export function rivalMove(first: i32, last: i32, seat: i32, faces: i32, luck: i32): f64 {
  const seats = speakers(seat, state.me);
  const isWily = f64((luck >> 4) & 255) < 256 * wily[seat];
  const sure = target(lineDeal[first]) === target(lineDeal[last - 1]);
  const odds = isWily && sure ? LONG_ODDS : EVEN_ODDS;
  const model = lineMind[(first + ((luck >> 12) % (last - first))) * MAX_SEATS + seat];
  let most = 0.0;
  let ended = 0.0;
  for (let line = first; line < last; line++) {
    const mind = lineMind[line * MAX_SEATS + seat];
    let right = 0.0;
    if (!state.oneTry && f64(mindTop[mind]) >= odds * mindCount[mind]) {
      right = alert[seat] * hitChance(mind);
      lineLabel[line] = DECLARE << ANSWER_BITS;
    } else {
      if (mindTop[mind] === mindCount[mind]) right = alert[seat];
      const question = greedyQuestion(isWily ? model : mind, faces);
      lineLabel[line] = (question << ANSWER_BITS) | answers(lineDeal[line], question, seats);
    }
    lineGoingOn[line] = lineWeight[line] * (1 - right);
    ended += lineWeight[line] * right;
    if (endsTarget(line, last)) {
      if (ended > most) most = ended;
      ended = 0;
    }
  }
  state.work += 10 * (last - first);
  if (seat > state.me) return 0;
  if (state.hasCenter) return most;
  return state.lastTurns ? most / 2 : 0;
}

/** Copy the lines labelled like the first to just past the last, and give where they end. */
export function gather(first: i32, last: i32, mover: i32): i32 {
  const label = lineLabel[first];
  const move = label >> ANSWER_BITS;
  const rivals = ((1 << state.players) - 1) & ~(1 << state.me) & ~state.out;
  let end = last;
  for (let line = first; line < last; line++) {
    if (lineLabel[line] !== label) continue;
    lineLabel[line] = ENDED;
    lineDeal[end] = lineDeal[line];
    lineWeight[end] = lineGoingOn[line];
    for (let rest = rivals; rest; rest &= rest - 1) {
      const seat = ctz(rest);
      let mind = lineMind[line * MAX_SEATS + seat];
      if (move !== DECLARE) mind = afterQuestion(mind, lineDeal[line], move, mover);
      else if (seat === mover) mind = afterMiss(mind);
      lineMind[end * MAX_SEATS + seat] = mind;
    }
    end++;
  }
  state.work += (last - first) / 4 + 4 * state.players * (end - last) + 25;
  return end;
}
