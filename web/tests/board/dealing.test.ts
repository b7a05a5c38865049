import { expect, test } from "vitest";
import { deal } from "../../src/board/dock/dealing";

test("the first cards lie in their order", () => {
  expect(deal([], ["a", "b", "c"])).toEqual(["a", "b", "c"]);
});

test("drawn cards take the places of the asked ones", () => {
  expect(deal(["a", "b", "c"], ["d", "b", "e"])).toEqual(["d", "b", "e"]);
});

test("once the pile is empty, no card slides under the finger", () => {
  const gapped = deal(["a", "b", "c"], ["b", "c"]);
  expect(gapped).toEqual([null, "b", "c"]);
  expect(deal(gapped, ["c"])).toEqual([null, null, "c"]);
});

test("a game restored from a backup gets its cards back", () => {
  expect(deal([null, "b", null], ["a", "b", "c"])).toEqual(["a", "b", "c"]);
});
