import { beforeEach, expect, test } from "vitest";
import { chosenLanguage } from "../../../src/app/settings";
import { LEVELS } from "../../../src/backend/generated/catalog";
import { remarkOnMiss, speechOf } from "../../../src/board/drama/bar/speech";
import { farewells } from "../../../src/board/drama/birds/farewells";
import { birdOf } from "../../../src/board/drama/birds/flock";
import { lines } from "../../../src/board/drama/birds/lines";
import type { Scene } from "../../../src/board/scene";
import { ask, declare, scene } from "./scenes";

beforeEach(() => {
  chosenLanguage.value = "en";
});

/** The same scene, but reading anything that a watcher wouldn't know is a failure. */
function guarded(open: Scene): Scene {
  const without = <T extends object>(whole: T, ...secrets: string[]): T => {
    const copy = { ...whole };
    for (const key of secrets)
      Object.defineProperty(copy, key, { get: () => expect.unreachable(`${key} was read`) });
    return copy;
  };
  const moves = open.view.moves.map((move) => without(move, "declare"));
  const view = without({ ...open.view, moves }, "hand", "hands", "center");
  return without({ ...open, view }, "help", "pointing");
}

test("a bird speaks from public facts alone", () => {
  const after = (...moves: Scene["view"]["moves"]) => guarded(scene({ moves }));
  expect(speechOf(after(), 1)?.text).toBe(lines.hoopoe.hello);
  expect(speechOf(after(ask(1)), 1)).toEqual({ move: 0, text: "Sum of all" });
  expect(speechOf(after(ask(0), ask(1), declare(0, false)), 1)?.answer).toBe("20");
  expect(remarkOnMiss(after(declare(0, false)), 0)?.text).toBe(lines.hoopoe.tease);
  expect(remarkOnMiss(after(declare(1, false)), 1)?.text).toBe(lines.hoopoe.oops);
});

test.each(["en", "fa"] as const)(
  "each bird has a portrait and lines of its own in %s",
  (tongue) => {
    chosenLanguage.value = tongue;
    const birds = LEVELS.flatMap((level) => [0, 1, 2].flatMap((nth) => birdOf(level, nth) ?? []));
    const said = birds.flatMap((bird) => Object.values({ ...lines[bird], ...farewells[bird] }));
    expect(new Set(said).size).toBe(12 * 6);
    const files = Object.keys(import.meta.glob("../../../src/board/drama/birds/portraits/*.svg"));
    expect(files.map((file) => file.match(/(\w+)\.svg/)?.[1]).sort()).toEqual(birds.sort());
  },
);
