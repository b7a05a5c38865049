import { beforeEach, expect, test } from "vitest";
import { chosenLanguage } from "../../../src/app/settings";
import type { SeatView } from "../../../src/backend/generated/types";
import { anyBird, farewells } from "../../../src/board/drama/birds/farewells";
import { outcomeOf } from "../../../src/board/drama/end/outcome";
import { plot } from "../../../src/board/drama/end/plot";
import { castOf, closeness, shareText } from "../../../src/board/drama/end/story";
import { ask, declare, scene } from "./scenes";

beforeEach(() => {
  chosenLanguage.value = "en";
});

const ended = (view: Partial<SeatView>, bots?: string[]) =>
  scene({ over: true, ending: "declared", ...view }, bots);
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");

test("each ending has its own scene and line", () => {
  const endings: Partial<SeatView>[] = [
    { winners: [0] },
    { winners: [1] },
    { winners: [0, 1] },
    { winners: [1], ending: "resigned" },
    { ending: "no-cards" },
  ];
  expect(endings.map((view) => [outcomeOf(ended(view)), castOf(ended(view)).line])).toEqual([
    ["won", farewells.hoopoe.lost],
    ["lost", farewells.hoopoe.won],
    ["shared", farewells.hoopoe.shared],
    ["resigned", anyBird.resigned],
    ["nobody", anyBird.nobody],
  ]);
});

test("a win that two others share is a loss", () => {
  expect(outcomeOf(ended({ winners: [1, 2] }, ["easy", "hard"]))).toBe("lost");
});

test("the sentence tells of the nearest loser, or of the reader who lost", () => {
  const told = (winners: number[], ...left: number[]) =>
    plain(
      closeness(
        ended({ winners }, ["easy", "hard"]),
        left.map((last) => [2288, last]),
      ),
    );
  expect(told([0], 1, 40, 2)).toBe("Falcon was down to 2 codes.");
  expect(told([0], 1, 1, 2)).toBe("Sparrow had only one code left.");
  expect(told([2], 300, 2, 1)).toBe("You still had 300 codes left.");
  expect(told([0, 1, 2], 1, 1, 1)).toMatch(/^Neck and neck/);
});

test("the chart's labels keep apart, and a race of one point can be drawn", () => {
  const tied = plot([1, 1].map((last) => [1000, last]));
  expect(tied.lines.map((line) => line.labelTop)).toEqual([
    "min(max(100% + 0em), 100% - 1.15em)",
    "min(max(100% + 1.15em, 100% + 0em), 100% - 0em)",
  ]);
  expect(plot([[1000]]).lines[0]?.points).toEqual([[0, 0]]);
});

test("the shared result claims a cracked code only if it was cracked", () => {
  const moves = [ask(0), ask(1), declare(0, false), ask(1), declare(0, true)];
  expect(shareText(ended({ winners: [0], moves }), "site")).toBe(
    "I cracked the code on turn 3. Can you?\n🟦🟥🟩\nsite",
  );
  expect(plain(shareText(ended({ winners: [0], ending: "resigned" }), "site"))).toBe(
    "Sara won. Come and play Ramz with me.\nsite",
  );
});
