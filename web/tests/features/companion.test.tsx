import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chosenLanguage } from "../../src/app/settings";
import { keep } from "../../src/app/stored";
import { backend } from "../../src/backend";
import type { CompanionReport, CompanionSheet } from "../../src/backend/generated/types";
import { type Kept, keptSheet, opponentName, sheetKey } from "../../src/features/companion/pad";
import { checkable, overdrawn } from "../../src/features/companion/sheet/revealed";
import { SheetScreen } from "../../src/features/companion/sheet/SheetScreen";

const SHEET: CompanionSheet = {
  players: 3,
  hand: "0b 4b 5g 8w 9b",
  names: ["Sara", "Ali"],
  entries: [],
};
const REPORT = { text: "", own_answers: {}, possible: true, suspects: [], misanswers: [] };

let id = "";
let sheets = 0;

/** Draw the screen from storage alone, as after a reload. */
async function reload(): Promise<void> {
  render(null, document.body);
  await act(() => render(<SheetScreen id={id} />, document.body));
}

function open(more: Partial<Kept> = {}): Promise<void> {
  id = `sheet${++sheets}`;
  keep(sheetKey(id), { sheet: SHEET, cards: [], revealed: [null, null], started: 0, ...more });
  return reload();
}

async function tap(selector: string, text?: string): Promise<void> {
  const all = [...document.querySelectorAll<HTMLElement>(selector)];
  const found = all.find((control) => text === undefined || control.textContent === text);
  expect(found, `${selector} ${text}`).toBeDefined();
  await act(() => found?.click());
}

const texts = (selector: string) =>
  [...document.querySelectorAll(selector)].map((it) =>
    it.textContent?.replace(/[\u2068\u2069]/g, ""),
  );
const entries = () => keptSheet(id)?.sheet.entries;

beforeEach(() => {
  chosenLanguage.value = "en";
  vi.spyOn(backend, "solveCompanionSheet").mockResolvedValue(REPORT as unknown as CompanionReport);
});
afterEach(() => render(null, document.body));

test("a card left halfway keeps its answers, and goes on with whoever is missing", async () => {
  await open();
  await tap("[data-question=count-odd]");
  await tap(".answer-picker button", "2");
  await reload();
  expect(texts(".unfinished p")).toEqual(["“How many odd?” has no answer yet from Ali."]);
  await tap(".unfinished button", "Go on");
  await tap(".answer-picker button", "3");
  expect(entries()).toEqual([
    { who: 0, question: "count-odd", answer: 2 },
    { who: 1, question: "count-odd", answer: 3 },
  ]);
  expect(texts(".unfinished")).toEqual([]);
});

test("nobody is missed who was said not to have answered", async () => {
  await open();
  await tap("[data-question=count-odd]");
  await tap("dialog button", "Didn't answer");
  await tap(".answer-picker button", "3");
  await reload();
  expect(entries()).toHaveLength(1);
  expect(texts(".unfinished")).toEqual([]);
});

test("a wrong declaration that is half picked outlives a reload", async () => {
  await open();
  await tap("button", "I declared and was wrong");
  for (const tile of ["1w", "3b", "5g"]) await tap(`dialog [data-tile='${tile}']`);
  await reload();
  await tap(".unfinished button", "Go on");
  for (const tile of ["6b", "6w", "7b"]) await tap(`dialog [data-tile='${tile}']`);
  expect(texts("dialog .code-picker .hint")).toEqual(["That's 5 already. Tap one to take it off."]);
  await tap("dialog button", "Save");
  expect(entries()).toEqual([{ wrong: "1w 3b 5g 6b 6w" }]);
  expect(texts(".unfinished")).toEqual([]);
});

test("an unsaved change of tiles is told of, and can be discarded", async () => {
  await open();
  await tap("button", "Title, names and my tiles");
  await tap("dialog [data-tile='0b']");
  await reload();
  await tap(".unfinished button", "Discard");
  await tap("button", "Title, names and my tiles");
  expect(texts("dialog [data-tile][aria-pressed=true]")).toEqual(["0", "4", "5", "9", "8"]);
});

test("a revealed tile that is also mine keeps only its own hand from being checked", async () => {
  await open({ revealed: ["0b 1b 2b 3b 4w", "1w 2w 3w 6b 7b"] });
  expect(vi.mocked(backend.solveCompanionSheet).mock.lastCall?.[0].revealed).toEqual([
    null,
    "1w 2w 3w 6b 7b",
  ]);
  await vi.waitFor(() => expect(texts(".verdict[aria-busy=false]")).toHaveLength(1), 4000);
  expect(texts(".alert")).toEqual([
    "00 black is among your own tiles and Sara's tiles, but the box has only one.",
  ]);
  expect(texts(".audit .right")).toEqual([]);
});

test("a title heads the page, and a new one goes into the text", async () => {
  await open({ title: "Friday <b>" });
  expect(texts("h1")).toEqual(["Friday <b>"]);
  await tap("button", "Title, names and my tiles");
  const field = document.querySelector("[aria-label=Title]") as HTMLInputElement;
  field.value = " Saturday ";
  await act(() => void field.dispatchEvent(new Event("input")));
  await act(() => void field.form?.dispatchEvent(new Event("submit")));
  expect(texts("h1")).toEqual(["Saturday"]);
  expect(vi.mocked(backend.solveCompanionSheet).mock.lastCall?.[0].title).toBe("Saturday");
  expect(texts(".unfinished")).toEqual([]);
});

test("unnamed opponents keep their numbers in a narrow column", async () => {
  const answer = { who: 0, question: "range", answer: 7 } as const;
  await open({ sheet: { ...SHEET, names: ["", "Ali"], entries: [answer] } });
  expect(texts(".entries th .name")).toEqual(["Opp. 1", "Ali"]);
});

test("the box has two 5s and one of every other tile", () => {
  const [one, two] = ["1b 2b 3b 5g 6b", "1w 2w 3w 5g 6w"];
  expect(overdrawn(SHEET.hand, [one, null])).toEqual([]);
  expect(overdrawn(SHEET.hand, [one, two])).toEqual([{ tile: "5g", copies: 2, seats: [0, 1, 2] }]);
  expect(checkable(SHEET.hand, ["1b 2b 3b 6b 7b", "1w 2w 3w 6w 7b"])).toEqual([null, null]);
});

test.each([
  ["Sara", "sara", "1. Sara", "2. sara"],
  ["علي", "علی", "1. علي", "2. علی"],
  ["Opponent 2", "", "1. Opponent 2", "2. Opponent 2"],
  ["Sara", "", "Sara", "Opponent 2"],
])("%s and %s can be told apart", (one, other, ...shown) => {
  const sheet = { ...SHEET, names: [one, other] };
  expect([0, 1].map((who) => opponentName(sheet, who))).toEqual(shown);
});
