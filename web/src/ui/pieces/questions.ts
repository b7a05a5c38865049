import { bilingual, list, n } from "../../app/bilingual";
import { ANSWER_KINDS, CARDS } from "../../backend/generated/catalog";
import type { Question } from "../../backend/generated/types";

export type Card = keyof typeof CARDS;
export type Answer = boolean | number | string[];
type Fixed = Exclude<Question, `where-${number}`>;

const short = bilingual<Record<Fixed, string>>({
  consecutive: ["Rising neighbors", "عددهای متوالی"],
  "same-color": ["Same-color neighbors", "هم‌رنگ‌های مجاور"],
  "count-even": ["How many even?", "چند زوج؟"],
  "count-odd": ["How many odd?", "چند فرد؟"],
  "count-black": ["How many black?", "چند مشکی؟"],
  "count-white": ["How many white?", "چند سفید؟"],
  "count-pairs": ["How many pairs?", "چند جفتِ هم‌عدد؟"],
  "sum-left": ["Sum of left three", "جمع سه کاشی چپ"],
  "sum-middle": ["Sum of middle", "جمع وسطی‌ها"],
  "sum-right": ["Sum of right three", "جمع سه کاشی راست"],
  "sum-black": ["Sum of black", "جمع مشکی‌ها"],
  "sum-white": ["Sum of white", "جمع سفیدها"],
  "sum-all": ["Sum of all", "جمع همه"],
  range: ["Highest − lowest", "بزرگ‌ترین منهای کوچک‌ترین"],
  "c-above-4": ["Is C 5 or more?", "کاشی C بیشتر از 4؟"],
});

const full = bilingual<Record<Fixed | "middle-two", string>>({
  consecutive: [
    "Where do neighbors go up by exactly one?",
    "کدام کاشی‌های مجاور عددهای متوالی دارند؟",
  ],
  "same-color": ["Where do neighbors match in color?", "کدام کاشی‌های مجاور هم‌رنگ‌اند؟"],
  "count-even": [
    "How many of your tiles are even? (0 is even.)",
    "چند کاشی با عدد زوج داری؟ (صفر زوج است)",
  ],
  "count-odd": ["How many of your tiles are odd?", "چند کاشی با عدد فرد داری؟"],
  "count-black": ["How many of your tiles are black?", "چند کاشی مشکی داری؟"],
  "count-white": ["How many of your tiles are white?", "چند کاشی سفید داری؟"],
  "count-pairs": ["How many pairs of equal numbers do you hold?", "چند جفت کاشی هم‌عدد داری؟"],
  "sum-left": ["What do your three left tiles add up to?", "جمع سه کاشی سمت چپ چند است؟"],
  "sum-middle": ["What do your three middle tiles add up to?", "جمع سه کاشی وسط چند است؟"],
  "middle-two": ["What do your two middle tiles add up to?", "جمع دو کاشی وسط چند است؟"],
  "sum-right": ["What do your three right tiles add up to?", "جمع سه کاشی سمت راست چند است؟"],
  "sum-black": ["What do your black tiles add up to?", "جمع کاشی‌های مشکی چند است؟"],
  "sum-white": ["What do your white tiles add up to?", "جمع کاشی‌های سفید چند است؟"],
  "sum-all": ["What do all your tiles add up to?", "جمع کل کاشی‌ها چند است؟"],
  range: [
    "What is your highest number minus your lowest?",
    "بزرگ‌ترین عدد منهای کوچک‌ترین چند می‌شود؟",
  ],
  "c-above-4": ["Is your tile C 5 or more?", "کاشی C از 4 بزرگ‌تر است؟"],
});

const words = bilingual({
  where: [
    (number: string) => `Where is ${number}?`,
    // Alone in a sentence, a Persian zero is easily taken for a 5 or a dot.
    (number: string) => `${number === "0" ? "صفر" : number} کجاست؟`,
  ],
  whereFull: [
    (number: string) => `Do you hold any ${number}s, and where?`,
    (number: string) => `کاشی ${number} داری؟ کجاست؟`,
  ],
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

export function questionName(question: Question): string {
  const number = numberAsked(question);
  return n(number ? words.where(number) : short[question as Fixed]);
}

export function questionText(question: Question, length: number): string {
  const number = numberAsked(question);
  if (number) return n(words.whereFull(number));
  return n(full[question === "sum-middle" && length === 4 ? "middle-two" : (question as Fixed)]);
}

function choice(card: string): string | null {
  const [low, high] = questionsOn(card).map(numberAsked);
  return low && high ? n(words.either(low, high)) : null;
}

export function cardName(card: string): string {
  const both = choice(card);
  return both ? words.where(both) : questionName(card as Question);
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
