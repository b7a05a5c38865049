import { h, render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { BackendError } from "../../src/backend/errors";
import { merged } from "../../src/backend/games";
import type { GameSummary, Me, MyGames, PastGame } from "../../src/backend/generated/types";
import { dayAfter, longestStreak, monthOf, weekdayOf } from "../../src/features/profile/calendar";
import { Leaderboard } from "../../src/features/profile/Leaderboard";
import { ladder } from "../../src/features/profile/ladder";
import { gridAround, ratingPoints } from "../../src/features/profile/parts/Rating";
import { Results } from "../../src/features/profile/parts/Results";
import { closeTabs, openTab, pass } from "../backend/stage";

const { api, device } = vi.hoisted(() => ({ api: vi.fn(), device: { finished: [] as object[] } }));
// So that every tab has the same class.
vi.mock("../../src/backend/errors", (original) => original());
vi.mock("../../src/backend/remote/http", () => ({ api }));
vi.mock("../../src/backend/local/shown", () => ({
  shownGames: async () => device,
  onTableChange: () => {},
}));
vi.mock("../../src/backend/local/finished", () => ({
  finishedGame: async (table: string) => (table === "damaged" ? null : { finished_at: 7 }),
}));
beforeEach(() => void api.mockReset());

const game = (table: string, since: number, bots: (string | null)[] = ["easy"], outcome = "won") =>
  ({ table, since, outcome, players: [null, ...bots].map((bot) => ({ bot })) }) as GameSummary;

describe("a game that the device and the server both have", () => {
  const wins = (finished: GameSummary[], won = finished.length): MyGames => ({
    running: [],
    finished,
    record: [{ level: "easy", won, lost: 0, drawn: 0, all_won: 0 }],
  });
  const latest = Array.from({ length: 30 }, (_, at) => game(`s${at}`, 100 - at));

  test("is listed once, as the device's", () => {
    const { finished, record } = merged(wins([game("a", 2)]), wins([game("a", 2), game("b", 1)]));
    expect(finished.map((it) => [it.table, it.onDevice])).toEqual([
      ["a", true],
      ["b", false],
    ]);
    expect(record).toEqual(wins([], 2).record);
  });

  test.each([
    ["sent, and older than the server's list", 5, { a: 5 }, 31, 31],
    ["old and not sent", 5, {}, 30, 31],
    ["sent since the server's list was fetched", 200, { a: 200 }, 30, 31],
    ["dated back by the server", 200, { a: 5 }, 31, 31],
  ])("counts once when %s", (_, since, sent, onServer, expected) => {
    const { record } = merged(wins([game("a", since)]), wins(latest, onServer), sent);
    expect(record[0]?.won).toBe(expected);
  });

  test("is taken from the strongest bot's record, and from none if people shared the phone", () => {
    const everybody = { ...game("a", 1, ["hard", "easy"], "drawn"), shared_win: true };
    const record = [{ level: "hard", won: 0, lost: 0, drawn: 1, all_won: 1 }];
    const side = { running: [], finished: [everybody, game("b", 1, [null, "hard"])], record };
    expect(merged(side, side).record).toEqual(record);
  });
});

test("the device's games go in turn, outlast a reload, and a refused one holds up no other", async () => {
  const start = async () => {
    const tab = await openTab();
    (await import("../../src/backend/people/history")).startSendingGames();
    await pass(10);
    return tab;
  };
  device.finished = ["a", "taken", "damaged", "b"].map((table) => game(table, 7));
  api.mockRejectedValue(new BackendError("unreachable", "offline", "no line"));
  expect((await start()).recallAll("outbox.")).toHaveLength(1);
  closeTabs();
  api.mockReset().mockImplementation(async (_, route) => {
    if (route === "me/games/taken") throw new BackendError("refused", "game-taken", "not yours");
    return { since: 6 };
  });
  const sent = () => api.mock.calls.map(([, route]) => route.slice("me/games/".length));
  const tab = await start();
  expect([sent(), tab.recallAll("outbox.")]).toEqual([["a", "taken", "b"], []]);
  expect(tab.recall("games.sent")).toEqual({ a: 6, b: 6 });
  expect(tab.recall("games.refused")).toMatchObject({ taken: { why: "Not yours" }, damaged: {} });
  await start();
  expect(sent()).toHaveLength(3);
  vi.setSystemTime(Date.now() + 90_000_000);
  await start();
  expect(sent().slice(3)).toEqual(["taken"]);
});

test("the calendars are joined, with a day solved meanwhile and days that the server won't take", async () => {
  const old = Array.from({ length: 600 }, (_, at) => dayAfter("2024-01-01", at));
  const odd = ["2010-01-01", "2026-02-31", "2030-01-01"];
  localStorage.setItem("ramz.puzzle.days", JSON.stringify([...old, ...odd]));
  await openTab();
  const { solvedDays, syncDays } = await import("../../src/backend/people/days");
  api.mockImplementationOnce(async () => {
    solvedDays.update((days) => [...days, "2026-03-02"]);
    return { days: ["2024-01-01", "2026-03-01"], first: "2024-01-01", last: "2026-03-03" };
  });
  await syncDays();
  expect(solvedDays.value).toEqual([...old, ...odd, "2026-03-01", "2026-03-02"].sort());
  const sent = api.mock.calls.slice(1).map(([, , body]) => body.days);
  expect(sent).toEqual([old.slice(1, 501), [...old.slice(501), "2026-03-02"]]);
});

test.each([
  ["fa", "2026-03-21", "فروردین 1405", "2026-03-21", 31, 0, "شنبه"],
  ["fa", "2026-03-20", "اسفند 1404", "2026-02-20", 29, 6, "شنبه"],
  ["fa", "2025-03-20", "اسفند 1403", "2025-02-19", 30, 4, "شنبه"],
  ["en", "2026-02-28", "February 2026", "2026-02-01", 28, 6, "Monday"],
  ["en", "2026-12-01", "December 2026", "2026-12-01", 31, 1, "Monday"],
] as const)("in %s, %s is in %s", (language, day, title, first, length, blanks, weekday) => {
  const month = monthOf(day, language);
  expect([month.title, month.days[0], month.days.length]).toEqual([title, first, length]);
  expect(month.weeks.flat().filter(Boolean)).toEqual(month.days);
  expect(month.weeks[0]?.indexOf(first)).toBe(blanks);
  expect(weekdayOf(month.weeks[1]?.[0] as string, language, "long")).toBe(weekday);
});

test("the longest streak crosses a year's end, in any order", () => {
  expect(longestStreak(["2026-01-01", "2025-12-30", "2026-01-03", "2025-12-31", "x"])).toBe(3);
  expect(longestStreak([])).toBe(0);
});

test("a win beats every bird at the table, unless another person sat there", () => {
  const games = [
    game("a", 1, ["medium", "hard", "medium"]),
    game("b", 1, ["expert"], "lost"),
    game("c", 1, [null, "expert"]),
  ];
  const named = (state: string) =>
    ladder(["easy.0"], games).flatMap((it) => (it.state === state ? it.level + it.nth : []));
  expect(named("beaten")).toEqual(["easy0", "medium0", "medium1", "hard0"]);
  expect(named("next")).toEqual(["easy1"]);
});

test("a rating's grid has a height, and holds every value", () => {
  expect(gridAround([1500])).toEqual([1500, 1525, 1550]);
  expect(gridAround([1449, 1712])).toEqual([1400, 1575, 1750]);
});

test("a rating's curve starts from the rating before its first game, where that is known", () => {
  const curve = [
    { at: 5, rating: 1449 },
    { at: 9, rating: 1480 },
  ];
  const values = (...games: [number, number][]) => {
    const results = games.map(([at, by]) => ({ finished_at: at, rating_change: by }) as PastGame);
    return ratingPoints({ curve, results }).map(({ value }) => value);
  };
  expect(values([9, 31], [5, -51])).toEqual([1500, 1449, 1480]);
  expect(values([9, 31])).toEqual([1449, 1480]);
  expect(ratingPoints({ curve: [], results: [] })).toEqual([]);
});

test("the leaderboard says when the host has turned it off, and asks for no consent", async () => {
  api.mockResolvedValue({ public: false, birds: [] });
  const page = document.createElement("div");
  await act(() => render(h(Leaderboard, {}), page));
  await vi.waitFor(() => expect(page.textContent).toContain("has turned the leaderboard off"));
  expect([page.querySelector("input"), api.mock.calls]).toEqual([null, [["GET", "me"]]]);
});

test.each([
  [2, [], [], "Former player"],
  [2, ["Ali"], [], "Ali"],
  [4, ["Ali"], ["easy"], "Ali, Former player,? and \\w+"],
])("a past game of %i with %j and %j names each rival", (players, rivals, bots, names) => {
  const game = { table: "t", outcome: "won", finished_at: 1, rating_change: null };
  const me = { results: [{ ...game, players, rivals, bots }] } as Me;
  const page = document.createElement("div");
  render(h(Results, { me }), page);
  const shown = page.querySelector(".name")?.textContent?.replace(/\p{Cf}/gu, "");
  expect(shown).toMatch(new RegExp(`^${names}$`));
});
