import { POSITIONS, SPOKEN_OF } from "../../../backend/generated/catalog";
import type { Question } from "../../../backend/generated/types";
import type { Answer } from "../../../ui/pieces/questions";

const SOME: Record<number, Partial<Record<Question, string>>> = SPOKEN_OF;
const indexes = (letters: string) => [...letters].map((one) => POSITIONS.indexOf(one as "A"));

/** The positions that an answer speaks of. "None" speaks of them all. */
export function spokenOf(question: Question, answer: Answer, length: number): number[] {
  const letters = Array.isArray(answer) ? answer.join("") : SOME[length]?.[question];
  return letters ? indexes(letters) : [...Array(length).keys()];
}

/** The first and last column of each bar that an answer is drawn as. */
export function spans(question: Question, answer: Answer, length: number): [number, number][] {
  const named = Array.isArray(answer) && answer.length > 0;
  const groups = named ? answer.map(indexes) : [spokenOf(question, answer, length)];
  return groups.map((group) => [Math.min(...group), Math.max(...group)]);
}
