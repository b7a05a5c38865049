import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { chosenLanguage } from "../../src/app/settings";
import { BackendError } from "../../src/backend/errors";
import { useAction } from "../../src/ui/controls/action";
import { Load } from "../../src/ui/loading/load";
import { UnloadedPart } from "../../src/ui/loading/Unloaded";
import { useLoad } from "../../src/ui/loading/useLoad";

const offline = new BackendError("unreachable", "offline", "no reply");
const busy = new BackendError("busy", "busy", "busy");
const damaged = new BackendError("damaged", "damaged-review", "it is damaged");

/** An operation with these outcomes in turn. The last one repeats. */
const giving = (...outcomes: (string | Error)[]) =>
  vi.fn(async () => {
    const outcome = outcomes.length > 1 ? outcomes.shift() : outcomes[0];
    if (outcome instanceof Error) throw outcome;
    return outcome;
  });
const pass = (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));
const shown = () => document.body.textContent;

async function tap(): Promise<void> {
  await act(() => document.querySelector("button")?.click());
  await pass(0);
}

beforeEach(() => {
  vi.useFakeTimers();
  chosenLanguage.value = "en";
});
afterEach(() => {
  render(null, document.body);
  vi.useRealTimers();
});

test("a load waits out passing failures, and says which", async () => {
  const load = new Load(giving(offline, busy, "here"));
  void load.start();
  await pass(0);
  expect(load.state.value).toEqual({ delay: offline });
  await pass(500);
  expect(load.state.value).toEqual({ delay: busy });
  await pass(750);
  expect(load.state.value).toEqual({ value: "here" });
});

test("it waits as long as the server asks, but not for a line that is back", async () => {
  const operation = giving(new BackendError("busy", "too-many", "wait", 9000), offline, "here");
  const load = new Load(operation);
  void load.start();
  await pass(8999);
  expect(operation).toHaveBeenCalledTimes(1);
  await pass(1);
  dispatchEvent(new Event("online"));
  await pass(0);
  expect(load.state.value).toEqual({ value: "here" });
});

test("damage ends the tries, and the last reply stays", async () => {
  const operation = giving("half", damaged);
  const load = new Load(operation, () => true);
  void load.start();
  await pass(60_000);
  expect(load.state.value).toEqual({ value: "half", error: damaged });
  expect(operation).toHaveBeenCalledTimes(2);
});

test("an overtaken reply is dropped", async () => {
  const waits = [900, 100];
  const load = new Load(() => {
    const ms = waits.shift();
    return new Promise((done) => setTimeout(() => done(ms), ms));
  });
  void load.start();
  void load.start();
  await pass(1000);
  expect(load.state.value).toEqual({ value: 100 });
});

test("Try again asks at once, and leaving the screen ends the tries", async () => {
  const operation = giving(damaged, offline);
  const Part = () => <UnloadedPart load={useLoad(operation, [])} />;
  await act(() => render(<Part />, document.body));
  await pass(0);
  expect(shown()).toContain("It is damaged");
  await tap();
  expect(shown()).toContain("Connection lost");
  await act(() => render(null, document.body));
  await pass(60_000);
  expect(operation).toHaveBeenCalledTimes(2);
});

function Button({ work }: { work: () => Promise<unknown> }) {
  const { run, error } = useAction();
  return (
    <button type="button" onClick={() => run(work)}>
      {error}
    </button>
  );
}

test("an action is repeated while the server is busy, and a second tap adds nothing", async () => {
  const work = giving(busy, "done");
  await act(() => render(<Button work={work} />, document.body));
  await tap();
  await tap();
  expect(shown()).toContain("The server is busy");
  await pass(60_000);
  expect([shown(), work.mock.calls.length]).toEqual(["", 2]);
});

test("an action without a reply may have happened, so it is not repeated", async () => {
  const work = giving(offline, "done");
  await act(() => render(<Button work={work} />, document.body));
  await tap();
  await pass(60_000);
  expect([shown(), work.mock.calls.length]).toEqual(["No reply", 1]);
});
