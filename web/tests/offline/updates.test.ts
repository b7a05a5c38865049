import { afterEach, beforeEach, expect, test, vi } from "vitest";

const tabs = vi.hoisted(() => ({ rests: false, othersBusy: false, otherEngine: false }));
const cleanUp = vi.hoisted(() => vi.fn(async () => undefined));

vi.mock("../../src/offline/files", () => ({ deleteOtherVersions: cleanUp }));
vi.mock("../../src/offline/messages", () => ({
  ask: async (worker: ReturnType<typeof version>, question: string) => {
    worker.asked.push(question);
    return { script: worker.script, whole: true };
  },
}));
vi.mock("../../src/offline/tabs", () => ({
  atRest: () => tabs.rests,
  anotherEngineRuns: async () => tabs.otherEngine,
  ifNoTabIsBusy: async (act: () => void) => tabs.othersBusy || act(),
  joinTabs: () => undefined,
  setBusy: () => undefined,
}));

const root = new URL("/", location.href).href;
const reload = vi.fn();

function version(script: string) {
  const onstatechange = () => undefined;
  return { script, scriptURL: `${root}sw.js`, state: "", asked: [] as string[], onstatechange };
}

async function open(workers: Partial<Record<string, ReturnType<typeof version> | null>>) {
  const registration = { scope: root, update: vi.fn(async () => true), ...workers };
  const container = Object.assign(new EventTarget(), {
    controller: workers.active ?? null,
    getRegistration: async () => (workers.active ? registration : undefined),
    register: vi.fn(async () => registration),
  });
  vi.stubGlobal("navigator", { serviceWorker: container });
  vi.resetModules();
  const updates = await import("../../src/offline/updates");
  void updates.watchUpdates();
  await vi.advanceTimersByTimeAsync(0);
  const control = async (worker: ReturnType<typeof version>) => {
    container.controller = worker;
    container.dispatchEvent(new Event("controllerchange"));
    await vi.advanceTimersByTimeAsync(0);
  };
  return { ...updates, registration, container, control };
}

beforeEach(() => {
  vi.useFakeTimers();
  Object.assign(tabs, { rests: false, othersBusy: false, otherEngine: false });
  cleanUp.mockClear();
  vi.stubGlobal("location", { href: root, reload: reload.mockReset() });
  vi.spyOn(document, "querySelector").mockImplementation((selector) =>
    selector.startsWith("script") ? ({ src: "one" } as never) : null,
  );
});
afterEach(() => vi.useRealTimers());

test("a first visit registers only after the page's own requests", async () => {
  const { container } = await open({});
  expect(container.register).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(container.register).toHaveBeenCalledOnce();
});

test("a stored update waits for this tab and for the others, and then the page reloads", async () => {
  const waiting = version("two");
  const page = await open({ active: version("one"), waiting });
  await vi.advanceTimersByTimeAsync(5000);
  Object.assign(tabs, { rests: true, othersBusy: true });
  await vi.advanceTimersByTimeAsync(5000);
  expect([page.updateState.value, waiting.asked]).toEqual(["waiting", []]);
  expect(cleanUp).not.toHaveBeenCalled();
  tabs.othersBusy = false;
  await vi.advanceTimersByTimeAsync(5000);
  expect(waiting.asked).toEqual(["take-over"]);
  await page.control(waiting);
  expect(reload).toHaveBeenCalledOnce();
});

test("a page that a newer first worker finds in a game reloads only once it rests", async () => {
  const page = await open({});
  await page.control(version("two"));
  await vi.advanceTimersByTimeAsync(5000);
  expect(reload).not.toHaveBeenCalled();
  tabs.rests = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(reload).toHaveBeenCalledOnce();
});

test("a broken update is reported and tried again", async () => {
  const installing = version("two");
  const page = await open({ active: version("one"), installing });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(page.updateState.value).toBe("fetching");
  Object.assign(page.registration, { installing: null }).update.mockClear();
  Object.assign(installing, { state: "redundant" }).onstatechange();
  expect(page.updateState.value).toBe("failed");
  await vi.advanceTimersByTimeAsync(10_000);
  expect(page.registration.update).toHaveBeenCalledOnce();
});

test.each([true, false])("an old engine stays only while a tab runs it: %s", async (runs) => {
  tabs.otherEngine = runs;
  const page = await open({ active: version("one") });
  expect(page.pageKept.value).toBe(true);
  expect(cleanUp).toHaveBeenCalledTimes(runs ? 0 : 1);
});
