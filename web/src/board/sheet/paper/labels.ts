import { bilingual, n } from "../../../app/bilingual";
import type { Question } from "../../../backend/generated/types";
import { type Answer, isNone, numberAsked } from "../../../ui/pieces/questions";

type Fixed = Exclude<Question, `where-${number}`>;

// A # stands for the number, which is drawn larger.
const said = bilingual<Record<Fixed | "where", string>>({
  where: ["#", "#"],
  consecutive: ["rising by one", "متوالی"],
  "same-color": ["same color", "هم‌رنگ"],
  "count-even": ["# even", "# کاشی زوج"],
  "count-odd": ["# odd", "# کاشی فرد"],
  "count-black": ["# black", "# کاشی مشکی"],
  "count-white": ["# white", "# کاشی سفید"],
  "count-pairs": ["pairs: #", "# جفتِ هم‌عدد"],
  "sum-left": ["sum #", "جمع #"],
  "sum-middle": ["sum #", "جمع #"],
  "sum-right": ["sum #", "جمع #"],
  "sum-all": ["sum of all #", "جمع همه #"],
  "sum-black": ["sum of black #", "جمع مشکی‌ها #"],
  "sum-white": ["sum of white #", "جمع سفیدها #"],
  range: ["highest − lowest = #", "بزرگ‌ترین منهای کوچک‌ترین: #"],
  "c-above-4": ["5 to 9", "5 تا 9"],
});

const denied = bilingual({
  where: ["no #", "# ندارد"],
  consecutive: ["no rising neighbors", "عددهای متوالی ندارد"],
  "same-color": ["no same-color neighbors", "هم‌رنگِ مجاور ندارد"],
  "c-above-4": ["0 to 4", "0 تا 4"],
});

/** What a clue's bar says: a number, if it has one, and the words around it. */
export function clueLabel(question: Question, answer: Answer) {
  const asked = numberAsked(question);
  const key = asked ? "where" : (question as Fixed);
  const text = answer === false || isNone(answer) ? denied[key as keyof typeof denied] : said[key];
  const [before = "", after] = n(text).split("#");
  return { before, number: after === undefined ? null : Number(asked ?? answer), after };
}
