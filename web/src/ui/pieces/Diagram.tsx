import { n } from "../../app/bilingual";
import { ANSWER_KINDS } from "../../backend/generated/catalog";
import type { Question } from "../../backend/generated/types";
import { numberAsked, questionsOn } from "./questions";

// A cell is blank (.), black (b), white (w), lit (#), or lit with any other sign on it.
// Upper-case B and W are colored cells that are added up. The second picture is for four tiles.
const PICTURES: Partial<Record<Question, [string, string]>> = {
  consecutive: [".34..", ".34."],
  "same-color": ["bb.ww", "bbww"],
  "count-even": ["02468", "0246"],
  "count-odd": ["13579", "1357"],
  "count-black": ["b.b.b", "b.b."],
  "count-white": ["w.w.w", "w.w."],
  "count-pairs": ["..77.", ".77."],
  "sum-left": ["+++..", "+++."],
  "sum-middle": [".+++.", ".++."],
  "sum-right": ["..+++", ".+++"],
  "sum-black": ["B.BB.", "B.BB"],
  "sum-white": [".WW.W", "WW.W"],
  "sum-all": ["+++++", "++++"],
  range: ["−...+", "−..+"],
  "c-above-4": ["..C..", "..C."],
};
const CELLS: Record<string, [string, string]> = {
  ".": ["blank", ""],
  b: ["black", ""],
  w: ["white", ""],
  B: ["black", "+"],
  W: ["white", "+"],
};

export function cardKind(card: string): string {
  return ANSWER_KINDS[questionsOn(card)[0] as Question];
}

/** A small picture of what a card asks. */
export function Diagram({ card, length }: { card: string; length: number }) {
  const picture = PICTURES[card as Question]?.[length === 4 ? 1 : 0];
  const signs = picture
    ? [...picture]
    : questionsOn(card).map((question) => numberAsked(question) ?? "");
  return (
    <span class={`diagram ${picture ? "" : "numbers"}`} dir="ltr" aria-hidden="true">
      {signs.map((sign, at) => {
        const [look, text] = CELLS[sign] ?? ["lit", n(sign)];
        return <i key={at} class={look} data-sign={text} />;
      })}
    </span>
  );
}
