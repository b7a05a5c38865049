import { expect, test, vi } from "vitest";
import { listenForPush, type PushScope } from "../../../src/offline/notifications";

function worker(...screens: string[]) {
  const tabs = screens.map((screen) => ({
    url: location.origin + screen,
    focus: vi.fn(async () => {}),
    postMessage: vi.fn(),
  }));
  const listeners: Record<string, (event: object) => void> = {};
  const scope = {
    registration: {
      showNotification: vi.fn(),
      pushManager: { subscribe: async () => ({ endpoint: "new" }) },
    },
    clients: { matchAll: async () => tabs, openWindow: vi.fn() },
    addEventListener: (type: string, listener: () => void) => (listeners[type] = listener),
  };
  listenForPush(scope as unknown as PushScope);
  const fire = (type: string, event: object) =>
    new Promise((waitUntil) => listeners[type]?.({ ...event, waitUntil }));
  const tap = (tag: string) => fire("notificationclick", { notification: { tag, close() {} } });
  return { ...scope, tabs, fire, tap };
}

test("a tap goes to the tab that has the table, else to one on Home, else to any", async () => {
  for (const [screens, chosen] of [
    [["/t/b", "/", "/t/a"], 2],
    [["/t/b", "/"], 1],
    [["/t/b"], 0],
  ] as const) {
    const { tabs, tap, clients } = worker(...screens);
    await tap("/t/a");
    expect(tabs.filter((tab) => tab.focus.mock.calls.length)).toEqual([tabs[chosen]]);
    expect(tabs[chosen]?.postMessage).toHaveBeenCalledWith({ open: "/t/a" });
    expect(clients.openWindow).not.toHaveBeenCalled();
  }
});

test("with no tab it opens one, and never at another site", async () => {
  const { tap, clients } = worker();
  for (const tag of ["/club/x-1", "//host.example/a", "https://host.example/"]) await tap(tag);
  const opened = ["/club/x-1", "/", "/"].map((screen) => [location.origin + screen]);
  expect(clients.openWindow.mock.calls).toEqual(opened);
});

test("an unreadable message still shows", async () => {
  const { fire, registration } = worker();
  await fire("push", { data: { json: () => JSON.parse("{") } });
  expect(registration.showNotification.mock.calls).toMatchObject([["Ramz", { tag: "/" }]]);
});

test("a subscription that the browser ends is replaced at the server", async () => {
  const fetch = vi.fn();
  vi.stubGlobal("fetch", fetch);
  await worker().fire("pushsubscriptionchange", { oldSubscription: { endpoint: "old" } });
  const [route, { body }] = fetch.mock.calls[0] ?? [];
  expect(route).toBe("/api/push/renewal");
  expect(JSON.parse(body)).toEqual({ old: { endpoint: "old" }, new: { endpoint: "new" } });
});
