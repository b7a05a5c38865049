import { afterEach, beforeEach, expect, test, vi } from "vitest";

/** A worker whose replies the test gives. */
class Fake extends EventTarget {
  readonly terminate = vi.fn();
  readonly replies: ((result: unknown) => void)[] = [];
  readonly warm = () => new Promise((reply) => this.replies.push(reply));
  readonly call = this.warm;

  async reply(result: unknown = { ok: true, value: "done" }): Promise<void> {
    this.replies.shift()?.(result);
    await pass(0);
  }
}

const NO_ENGINE = { ok: false, kind: "busy", code: "no-engine", message: "" };
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
let workers: Fake[];
const last = () => workers[workers.length - 1] as Fake;

vi.mock("../../src/backend/local/spawn", () => ({
  startWorker() {
    workers.push(new Fake());
    return { worker: last(), remote: last() };
  },
}));
vi.mock("../../src/offline/engine", async () => ({
  engineState: (await import("@preact/signals")).signal({ kind: "ready" }),
}));

async function openPage() {
  vi.resetModules();
  const { call } = await import("../../src/backend/local/engine");
  const ask = () => call("lesson", { name: "duel" }).catch((error) => error.code);
  return { ask, ...(await import("../../src/backend/local/loading")) };
}

beforeEach(() => {
  workers = [];
  vi.useFakeTimers();
});
afterEach(() => void vi.useRealTimers());

test("a hung worker is replaced, and the next one is given longer", async () => {
  const { ask, engineTrouble } = await openPage();
  const first = ask();
  await last().reply();
  await pass(31);
  expect([await first, engineTrouble.value]).toEqual(["engine-stopped", "restarted"]);
  expect(last().terminate).toHaveBeenCalled();
  const second = ask();
  await last().reply();
  await pass(45);
  await last().reply();
  expect([await second, workers.length]).toEqual(["done", 2]);
});

test("an idle worker, or one in a hidden tab, is not taken for hung", async () => {
  const { ask } = await openPage();
  void ask();
  await last().reply();
  await last().reply();
  await pass(600);
  const asleep = ask();
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  await pass(600);
  await last().reply();
  expect([await asleep, workers.length]).toEqual(["done", 1]);
});

test("a start that fails is repeated only after a rest, and success clears the trouble", async () => {
  const { ask, engineTrouble } = await openPage();
  const first = ask();
  await last().reply(NO_ENGINE);
  expect([await first, await ask()]).toEqual(["engine-broken", "engine-broken"]);
  expect([engineTrouble.value, workers.length]).toEqual(["broken", 1]);
  await pass(6);
  const later = ask();
  await last().reply();
  await last().reply();
  expect([await later, engineTrouble.value]).toEqual(["done", null]);
});

test("when Python dies, every call that waits for it is told", async () => {
  const { ask } = await openPage();
  const calls = [ask(), ask()];
  await last().reply();
  await last().reply(NO_ENGINE);
  expect(await Promise.all(calls)).toEqual(["engine-stopped", "engine-stopped"]);
});

test("warming up is mentioned only while the player waits for it", async () => {
  const { ask, awaited, warmingUp } = await openPage();
  void ask();
  await pass(1);
  expect(warmingUp.value).toBe(false);
  void awaited(ask());
  await pass(1);
  expect(warmingUp.value).toBe(true);
  await last().reply();
  expect(warmingUp.value).toBe(false);
});
