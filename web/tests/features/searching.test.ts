import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BackendError } from "../../src/backend/errors";
import { queue } from "../../src/backend/people/queue";
import { search } from "../../src/features/find/search";
import { delay, keepSearching, startSearch, stopSearch } from "../../src/features/find/searching";

vi.mock("../../src/backend/people/queue", () => ({
  queue: { ask: vi.fn(), leave: vi.fn(), state: vi.fn() },
}));
const { ask, leave, state } = vi.mocked(queue);
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const offline = new BackendError("unreachable", "offline", "offline");
const standing = { waiting: 0, queued: false, table: "abc", missed: 0, pause: 0 };
const slowReply = () =>
  new Promise<{ table: null }>((done) => setTimeout(done, 5000, { table: null }));

beforeEach(() => {
  vi.useFakeTimers();
  ask.mockReset().mockResolvedValue({ table: null });
  leave.mockReset().mockResolvedValue({ table: null });
  state.mockReset().mockResolvedValue(standing);
});

afterEach(async () => {
  ask.mockResolvedValue({ table: null });
  await pass(10);
  search.value = null;
  await pass(10);
  vi.useRealTimers();
});

test("it asks through a dropped line, and never again once it has a table", async () => {
  ask.mockRejectedValue(offline);
  startSearch("Sara");
  await pass(120);
  expect([search.value?.step, delay.value]).toEqual(["waiting", offline]);
  ask.mockClear().mockResolvedValue({ table: "abc" });
  await pass(10);
  expect(search.value).toEqual({ step: "matched", table: "abc", late: false });
  state.mockResolvedValue({ ...standing, table: null });
  await pass(10);
  expect(search.value).toEqual({ step: "stopped", why: "ended" });
  expect(ask.mock.calls).toEqual([["Sara"]]);
});

test("a cancel waits for the request before it, and says so if it came too late", async () => {
  ask.mockImplementation(slowReply);
  leave.mockRejectedValueOnce(offline).mockResolvedValue({ table: "abc" });
  startSearch("Sara");
  stopSearch();
  await pass(4);
  expect(leave).not.toHaveBeenCalled();
  await pass(10);
  expect(search.value).toEqual({ step: "matched", table: "abc", late: true });
});

test("a request that another tab's cancel has overtaken is taken back", async () => {
  ask.mockImplementation(slowReply);
  startSearch("Sara");
  search.value = null;
  await pass(10);
  expect([leave.mock.calls.length, search.value]).toEqual([1, null]);
});

test("a page that is opened much later doesn't queue its player", async () => {
  search.value = { step: "waiting", name: "Sara", since: 0, at: Date.now() - 60_000 };
  await keepSearching();
  expect(ask).not.toHaveBeenCalled();
  expect(search.value).toEqual({ step: "stopped", why: "asleep" });
});

test("a refusal ends the search with its reason", async () => {
  ask.mockRejectedValue(new BackendError("refused", "name-length", "too long"));
  startSearch("Sara");
  await pass(10);
  expect([ask.mock.calls.length, search.value]).toEqual([
    1,
    { step: "refused", message: "Too long" },
  ]);
});
