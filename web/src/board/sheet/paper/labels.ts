import { bilingual, n } from "../../../app/bilingual";
import { CLUES, DENIALS } from "../../../backend/generated/clues";
import type { Question } from "../../../backend/generated/types";
import { type Answer, isNone, numberAsked } from "../../../ui/pieces/questions";

type Fixed = Exclude<Question, `where-${number}`>;

// A # stands for the number, which is drawn larger.
const said = bilingual<Record<Fixed | "where", string>>(CLUES);
const denied = bilingual<Record<keyof typeof DENIALS, string>>(DENIALS);

/** What a clue's bar says: a number, if it has one, and the words around it. */
export function clueLabel(question: Question, answer: Answer) {
  const asked = numberAsked(question);
  const key = asked ? "where" : (question as Fixed);
  const text = answer === false || isNone(answer) ? denied[key as keyof typeof denied] : said[key];
  const [before = "", after] = n(text).split("#");
  return { before, number: after === undefined ? null : Number(asked ?? answer), after };
}
