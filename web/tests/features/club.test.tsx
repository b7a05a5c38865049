import { signal } from "@preact/signals";
import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { go, path } from "../../src/app/router";
import { chosenLanguage } from "../../src/app/settings";
import { keep } from "../../src/app/stored";
import type { TableSession } from "../../src/backend/backend";
import { BackendError } from "../../src/backend/errors";
import type { EventView } from "../../src/backend/generated/types";
import type { EventRequests } from "../../src/backend/people/events";
import { EventFeed, POLL_MS } from "../../src/features/club/feed";
import { score } from "../../src/features/club/naming";
import { AtTable } from "../../src/features/club/player/AtTable";
import { unguidedEvent } from "../../src/features/club/player/attending";
import { EventCall } from "../../src/features/club/player/EventCall";
import { pagesOf } from "../../src/features/club/projector/pages";
import { FinishedGames } from "../../src/features/home/MyGames";

const pass = (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));
const tagged = (tag: string) => ({ tag }) as EventView;

beforeEach(() => {
  vi.useFakeTimers();
  chosenLanguage.value = "en";
  keep("club.visited", null);
});

afterEach(() => {
  render(null, document.body);
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

function following(view: () => Promise<EventView | null>): EventFeed {
  const feed = new EventFeed({ view } as unknown as EventRequests, "view");
  feed.start();
  return feed;
}

test("a slow poll can't undo a change", async () => {
  const replies: ((view: EventView) => void)[] = [];
  const feed = following(() => new Promise((reply) => replies.push(reply)));
  await feed.change(Promise.resolve(tagged("new")));
  replies[0]?.(tagged("old"));
  await pass(0);
  expect(feed.view.value?.tag).toBe("new");
  feed.stop();
});

test("a dropped line keeps what was shown, says so, and mends itself", async () => {
  const view = vi
    .fn()
    .mockResolvedValueOnce(tagged("1"))
    .mockRejectedValueOnce(new BackendError("unreachable", "offline", "no reply"))
    .mockResolvedValue(tagged("2"));
  const feed = following(view);
  await pass(POLL_MS);
  expect([feed.view.value?.tag, feed.delay.value?.code]).toEqual(["1", "offline"]);
  await pass(POLL_MS);
  expect([feed.view.value?.tag, feed.delay.value]).toEqual(["2", undefined]);
  feed.stop();
  await pass(10 * POLL_MS);
  expect(view).toHaveBeenCalledTimes(3);
});

/** Sit at the table "old", while the event's `next` for this player is as given. */
async function sit(phase: string, next: object, end = phase !== "playing"): Promise<void> {
  const part = { tag: "1", organiser: false, entrant: 1, next };
  vi.stubGlobal("fetch", async () => ({ ok: true, status: 200, json: async () => part }));
  const live = { id: "old", snapshot: signal({ phase, held: [0] }) } as unknown as TableSession;
  go("/t/old");
  await act(() => render(<AtTable live={live} event="e" end={end} />, document.body));
  await pass(0);
}

test("the end scene lingers, and then gives way to the next game", async () => {
  await sit("finished", { kind: "table", table: "new" });
  await pass(9000);
  expect(path.value).toBe("/t/old");
  await pass(1500);
  expect(path.value).toBe("/t/new");
});

test("a player who stays is not taken away, and keeps the way on", async () => {
  await sit("finished", { kind: "table", table: "new" });
  await act(() => document.querySelector<HTMLElement>("button.plain")?.click());
  await pass(30_000);
  expect([path.value, document.body.textContent]).toEqual(["/t/old", "Next game"]);
});

test("a game says when the evening has stopped waiting for it", async () => {
  await sit("playing", { kind: "box", table: null });
  expect(document.body.textContent).toContain("no longer waiting");
});

test("a game that counts shows its round and table", async () => {
  await sit("playing", { kind: "table", table: "old", round: 2, match: 3 });
  expect(document.body.textContent).toBe("Round 2 – Table 3");
});

test("nothing is added to a declaration that is still in suspense", async () => {
  await sit("finished", { kind: "table", table: "new" }, false);
  expect(document.body.textContent).toBe("");
});

test("Home sets a game aside for as long as the evening doesn't wait for it", async () => {
  const players = [{ name: "Sara" }, { name: "Ali" }];
  const game = { table: "old", phase: "playing", players, held: [0], your_turn: true, since: 1 };
  keep("games.server", { running: [game], finished: [], record: [] });
  async function pastGamesAfter(next: object) {
    await sit("playing", next);
    await act(() => render(<FinishedGames />, document.body));
    return document.querySelector("details li b")?.textContent;
  }
  expect(await pastGamesAfter({ kind: "table", table: "old" })).toBeUndefined();
  expect(await pastGamesAfter({ kind: "box", table: null })).toBe("Set aside");
  expect(await pastGamesAfter({ kind: "table", table: "old" })).toBeUndefined();
  expect(await pastGamesAfter({ kind: "table", table: "new" })).toBe("Set aside");
});

/** Leave a game of the evening for the rules, while the event's `next` is as given. */
async function wander(next: object): Promise<void> {
  await sit("playing", next);
  go("/how-to-play");
  await act(() => render(<EventCall />, document.body));
  await pass(0);
}

test.each([
  [{ kind: "table", table: "new" }, "Your table is ready", "/t/new"],
  [{ kind: "box", match: 3, game: 1 }, "Play with the box at table 3", "/club/e"],
])("a guest who reads the rules is called to the next round", async (next, text, address) => {
  await wander({ ...next, round: 2 });
  const link = document.querySelector("aside a");
  expect(link?.textContent).toContain(text);
  expect(link?.getAttribute("href")).toBe(address);
  await act(() => document.querySelector<HTMLElement>("aside button")?.click());
  expect(document.body.textContent).toBe("");
});

test("a phone stops asking after an evening that has ended, or was left long ago", async () => {
  await wander({ kind: "ended" });
  expect(unguidedEvent()).toBeNull();
  await wander({ kind: "wait" });
  expect(unguidedEvent()).toBe("e");
  const asking = vi.spyOn(globalThis, "fetch");
  vi.setSystemTime(Date.now() + 5 * 3_600_000);
  await pass(60_000);
  asking.mockClear();
  await pass(60_000);
  expect(asking).not.toHaveBeenCalled();
});

test("the leaders head every page, and everyone else is on exactly one", () => {
  const all = Array.from({ length: 200 }, (_, at) => at);
  const pages = pagesOf(all, 20, 3);
  expect(pages.every((page) => page.length <= 20 && `${page.slice(0, 3)}` === "0,1,2")).toBe(true);
  expect(pages.flatMap((page) => page.slice(3))).toEqual(all.slice(3));
  expect(pagesOf(all.slice(0, 20), 20, 3)).toHaveLength(1);
});

test("scores follow the chosen digits", () => {
  expect([2, 1.5, 10 / 3].map(score)).toEqual(["2", "1.5", "3.33"]);
  chosenLanguage.value = "fa";
  expect(score(1.5)).toBe("۱٫۵");
});
