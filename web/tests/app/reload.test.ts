import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { reloadForCode } from "../../src/app/reload";

const site = vi.fn<() => Promise<Response>>();
const reload = vi.fn();

async function attempt({ asked = false, wanted = true } = {}): Promise<boolean> {
  const result = reloadForCode(
    asked,
    () => wanted,
    () => undefined,
  );
  await vi.runAllTimersAsync();
  return result;
}

beforeEach(() => {
  vi.useFakeTimers();
  history.replaceState(null, "");
  site
    .mockReset()
    .mockImplementation(async () => ({ text: async () => '<div id="app">' }) as Response);
  vi.stubGlobal("fetch", site);
  vi.stubGlobal("location", { pathname: "/join", reload: reload.mockReset() });
});
afterEach(() => vi.useRealTimers());

test("a build is reloaded once, and again only when the player asks", async () => {
  expect([await attempt(), await attempt(), await attempt({ asked: true })]).toEqual([
    true,
    false,
    true,
  ]);
  expect(reload).toHaveBeenCalledTimes(2);
});

test("it waits out a dead line and a captive portal, and each outage earns a reload", async () => {
  await attempt();
  site.mockRejectedValueOnce(new TypeError());
  site.mockResolvedValueOnce({ text: async () => "Sign in to the Wi-Fi" } as Response);
  expect(await attempt()).toBe(true);
  expect(site).toHaveBeenCalledTimes(4);
});

test("a page that the player has moved on from is not reloaded", async () => {
  await attempt({ wanted: false });
  expect(reload).not.toHaveBeenCalled();
});
