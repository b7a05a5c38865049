import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chosenLanguage } from "../../../src/app/settings";
import { pushBackend } from "../../../src/backend/people/push";
import { pushChoice } from "../../../src/features/push/state";
import { lapse, reconcile, turnOff, turnOn } from "../../../src/features/push/subscribing";

vi.mock("../../../src/offline/updates", () => ({ keepPage() {} }));
vi.mock("../../../src/features/offline/install", () => ({ onIPhone: true }));
vi.mock("../../../src/backend/people/push", () => ({
  pushBackend: { key: vi.fn(), subscribe: vi.fn(), unsubscribe: vi.fn() },
}));

const server = vi.mocked(pushBackend);
const notification = { permission: "", requestPermission: async () => notification.permission };
let held: object | null;
let made: number;
const pushManager = {
  getSubscription: async () => held,
  subscribe: vi.fn(async (options: object) => {
    held ??= { endpoint: `e${++made}`, options, unsubscribe: async () => (held = null) };
    return held;
  }),
};
const sent = () => server.subscribe.mock.calls.map(([it, language]) => it.endpoint + language);

beforeEach(() => {
  vi.useFakeTimers();
  vi.resetAllMocks();
  [held, made, notification.permission] = [null, 0, "granted"];
  pushChoice.value = null;
  chosenLanguage.value = "en";
  server.key.mockResolvedValue("AQID");
  const ready = Promise.resolve({ pushManager });
  vi.stubGlobal("navigator", { serviceWorker: { ready, getRegistration: () => ready } });
  vi.stubGlobal("isSecureContext", true);
  vi.stubGlobal("Notification", notification);
  vi.stubGlobal("PushManager", {});
});
afterEach(() => vi.useRealTimers());

test("each obstacle is named, and leaves the switch off", async () => {
  pushManager.subscribe.mockReturnValue(new Promise(() => {}));
  const hanging = turnOn();
  await vi.runAllTimersAsync();
  expect(await hanging).toBe("unreachable");
  server.key.mockResolvedValue(null);
  expect(await turnOn()).toBe("serverOff");
  notification.permission = "default";
  expect(await turnOn()).toBe("unanswered");
  notification.permission = "denied";
  expect(await turnOn()).toBe("denied");
  Reflect.deleteProperty(globalThis, "PushManager");
  expect(await turnOn()).toBe("notInstalled");
  vi.stubGlobal("isSecureContext", false);
  expect(await turnOn()).toBe("insecure");
  expect([pushChoice.value, sent()]).toEqual([null, []]);
});

test("the server hears of a new language, a lost subscription and its own new key", async () => {
  await turnOn();
  await reconcile();
  chosenLanguage.value = "fa";
  await reconcile();
  held = null;
  await reconcile();
  server.key.mockResolvedValue("BAUG");
  vi.advanceTimersByTime(86_400_000);
  await reconcile();
  expect(sent()).toEqual(["e1en", "e1fa", "e2fa", "e3fa"]);
  notification.permission = "denied";
  await reconcile();
  expect(lapse.value).toBe("denied");
});

test("turning off with no line reaches the server later", async () => {
  await turnOn();
  server.unsubscribe.mockRejectedValue(new Error("down"));
  turnOff();
  await reconcile();
  expect([held, pushChoice.value]).toEqual([null, "leaving"]);
  server.unsubscribe.mockResolvedValue(null);
  await reconcile();
  expect(pushChoice.value).toBe("off");
});
