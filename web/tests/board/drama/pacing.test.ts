import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { SeenMove } from "../../../src/backend/generated/types";
import { Pacing } from "../../../src/board/drama/declaration/pacing";
import { ask, CODE, declare, scene } from "./scenes";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const frame = (moves: SeenMove[], over = false, bots?: string[]) => ({
  scene: scene({ moves, over }, bots),
});

function pacingFrom(first: ReturnType<typeof frame>) {
  const pacing = new Pacing<typeof first>();
  pacing.show(first);
  return pacing;
}

test.each([[["easy"]], [["easy", "hard"]]])("right and wrong are alike in suspense: %s", (bots) => {
  const [right, wrong] = [true, false].map((correct) => {
    const pacing = pacingFrom(frame([ask(0)], false, bots));
    // Only a finished game shows a secret declaration.
    const code = correct || bots.length === 1 ? CODE : null;
    const newest = frame([ask(0), { seat: 1, declare: code, correct }], correct, bots);
    const [during, start] = [pacing.show(newest), Date.now()];
    vi.advanceTimersToNextTimer();
    const lasted = Date.now() - start;
    expect(pacing.show(newest).frame).toBe(newest);
    pacing.stop();
    return { during, lasted };
  });
  expect(right).toEqual(wrong);
  expect(right?.during.frame.scene.view.moves).toHaveLength(1);
  expect(right?.during.declaration?.code).toBe(bots.length === 1 ? CODE : null);
});

test("a game that opens after a declaration has no suspense", () => {
  const opened = frame([declare(0, true)], true);
  expect(new Pacing().show(opened)).toEqual({ frame: opened, declaration: null });
});

test("a tap takes a verdict away, but can't cut the suspense short", () => {
  const [pacing, newest] = [pacingFrom(frame([])), frame([declare(0, false)])];
  pacing.show(newest);
  pacing.dismiss();
  expect(pacing.show(newest).declaration).toEqual({ number: 0, seat: 0, code: CODE });
  vi.advanceTimersToNextTimer();
  expect(pacing.show(newest).declaration?.correct).toBe(false);
  pacing.dismiss();
  expect(pacing.show(newest).declaration).toBeNull();
});

test("declarations in a row are each shown in turn", () => {
  const pacing = pacingFrom(frame([]));
  pacing.show(frame([declare(0, false)]));
  const newest = frame([declare(0, false), declare(1, true)], true);
  const shown = Array.from({ length: 4 }, () => {
    const { frame: drawn, declaration } = pacing.show(newest);
    vi.advanceTimersToNextTimer();
    return [drawn.scene.view.moves.length, declaration?.seat, declaration?.correct];
  });
  expect(shown).toEqual([
    [0, 0, undefined],
    [1, 0, false],
    [1, 1, undefined],
    [2, undefined, undefined],
  ]);
});

test("one seat's table is never held back for another seat", () => {
  const pacing = pacingFrom(frame([]));
  pacing.show(frame([declare(0, false)]));
  const other = { scene: scene({ seat: 1, moves: [declare(0, false)] }) };
  expect(pacing.show(other)).toEqual({ frame: other, declaration: null });
});
