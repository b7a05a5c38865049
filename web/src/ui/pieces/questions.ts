import { bilingual, list, n } from "../../app/bilingual";
import { ANSWER_KINDS, CARDS } from "../../backend/generated/catalog";
import { NAMES, SENTENCES } from "../../backend/generated/labels";
import type { Question } from "../../backend/generated/types";

export type Card = keyof typeof CARDS;
export type Answer = boolean | number | string[];
type Fixed = Exclude<Question, `where-${number}`>;

const short = bilingual<Record<Fixed | "where", string>>(NAMES);
const full = bilingual<Record<Fixed | "where" | "middle-two", string>>(SENTENCES);

const words = bilingual({
  // Alone in a sentence, a Persian zero is easily taken for a 5 or a dot.
  zero: ["0", "صفر"],
  either: [
    (low: string, high: string) => `${low} or ${high}`,
    (low: string, high: string) => `${low} یا ${high}`,
  ],
  pick: [
    (both: string) => `Pick ${both}: where is it?`,
    (both: string) => `${both}؟ یکی را انتخاب کن و جایش را بپرس.`,
  ],
  // It has no person, so it suits your own answer and a rival's alike.
  none: ["none", "هیچ"],
  haveNone: ["none", "ندارم"],
  yes: ["yes", "بله"],
  no: ["no", "نه"],
});

/** The number that a `where` question asks for, or null for any other question. */
export function numberAsked(question: Question): string | null {
  return ANSWER_KINDS[question] === "positions" ? question.slice(-1) : null;
}

export function questionsOn(card: string): readonly Question[] {
  return CARDS[card as Card];
}

function where(number: string): string {
  return short.where.replace("#", number === "0" ? words.zero : number);
}

export function questionName(question: Question): string {
  const number = numberAsked(question);
  return n(number ? where(number) : short[question as Fixed]);
}

export function questionText(question: Question, length: number): string {
  const number = numberAsked(question);
  if (number) return n(full.where.replace("#", number));
  return n(full[question === "sum-middle" && length === 4 ? "middle-two" : (question as Fixed)]);
}

function choice(card: string): string | null {
  const [low, high] = questionsOn(card).map(numberAsked);
  return low && high ? n(words.either(low, high)) : null;
}

export function cardName(card: string): string {
  const both = choice(card);
  return both ? where(both) : questionName(card as Question);
}

export function cardText(card: string, length: number): string {
  const both = choice(card);
  return both ? words.pick(both) : questionText(card as Question, length);
}

export function isNone(answer: Answer): boolean {
  return Array.isArray(answer) && !answer.length;
}

/** An answer as a cell of the sheet shows it. */
export function answerText(answer: Answer): string {
  if (typeof answer === "boolean") return answer ? words.yes : words.no;
  if (typeof answer === "number") return n(answer);
  return answer.join(" ") || words.none;
}

/** An answer as its giver says it. */
export function answerSaid(answer: Answer): string {
  return isNone(answer) ? words.haveNone : answerText(answer);
}

/** An answer for a screen reader, which would read `AB` as a word. */
export function answerSpoken(answer: Answer): string {
  if (!Array.isArray(answer) || isNone(answer)) return answerText(answer);
  return list(answer.map((run) => [...run].join("-")));
}

export function cardOf(question: Question): string | undefined {
  return Object.keys(CARDS).find((card) => questionsOn(card).includes(question));
}
