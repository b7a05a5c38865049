/** Keeps one worker running for this page, and replaces it if it dies or hangs. */

import { effect } from "@preact/signals";
import { language } from "../../app/settings";
import { DeviceError } from "../errors";
import { engineTrouble, python } from "./loading";
import { startWorker } from "./spawn";
import { engineAtHand } from "./wanted";
import { words } from "./words";
import type { Arguments, Failure, Operation, Result, Value } from "./worker/protocol";

const TICK_MS = 1000;
/** Seconds without any reply. Each hang doubles them, since the phone may only be slow. */
const patience = { start: 90, call: 30 };
const FIRST_REST_MS = 5000;
const LONGEST_REST_MS = 120_000;

export const asError = ({ kind, code, message }: Failure) => new DeviceError(kind, code, message);
export const engineMissing = () => new DeviceError("refused", "engine-missing", words.noEngine);
const stopped = () => new DeviceError("busy", "engine-stopped", words.stopped);
const cantStart = () => new DeviceError("busy", "engine-broken", words.cantStart);

/** One worker's life. */
class Engine {
  private readonly spawned = startWorker();
  private readonly unanswered = new Set<(error: DeviceError) => void>();
  /** Counted in ticks, since a phone's sleep is no hang. */
  private silence = 0;
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private stage: "start" | "call" | "ended" = "start";
  readonly started = this.start();

  async call<Name extends Operation>(name: Name, args: Arguments<Name>): Promise<Value<Name>> {
    await this.started;
    if (this.stage === "ended") throw stopped();
    const reply = this.spawned.remote.call(name, args, language.peek());
    const result = await this.watch(reply as Promise<Result<Value<Name>>>);
    if (result.ok) return result.value;
    if (result.code !== "no-engine") throw asError(result);
    throw this.fail();
  }

  end(reason: DeviceError): void {
    if (this.stage === "ended") return;
    this.stage = "ended";
    clearInterval(this.timer);
    this.spawned.worker.terminate();
    running = undefined;
    python.value = "cold";
    for (const reject of this.unanswered) reject(reason);
  }

  private async start(): Promise<void> {
    python.value = "starting";
    this.spawned.worker.addEventListener("error", () => this.fail());
    const result = await this.watch<Result<null>>(this.spawned.remote.warm(language.peek()));
    if (!result.ok) throw this.fail();
    this.stage = "call";
    failedStarts = 0;
    if (engineTrouble.peek() === "broken") engineTrouble.value = null;
    python.value = "warm";
  }

  private watch<T>(reply: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.unanswered.add(reject);
      reply.then(
        (value) => {
          this.unanswered.delete(reject);
          this.silence = 0;
          resolve(value);
        },
        () => this.fail(),
      );
    });
  }

  private tick(): void {
    if (this.stage === "ended" || !this.unanswered.size || document.hidden) return;
    if (++this.silence < patience[this.stage]) return;
    patience[this.stage] *= 2;
    this.fail();
  }

  private fail(): DeviceError {
    const reason = this.stage === "start" ? cantStart() : stopped();
    if (this.stage === "start") {
      restUntil =
        performance.now() + Math.min(FIRST_REST_MS * 2 ** failedStarts++, LONGEST_REST_MS);
      engineTrouble.value = "broken";
    } else if (this.stage === "call") engineTrouble.value = "restarted";
    this.end(reason);
    return reason;
  }
}

let running: Engine | undefined;
let failedStarts = 0;
/** A start that fails costs seconds of the battery, so it isn't repeated at once. */
let restUntil = 0;

function engine(): Engine {
  if (!engineAtHand.peek()) throw engineMissing();
  if (!running && performance.now() < restUntil) throw cantStart();
  try {
    running ??= new Engine();
  } catch {
    engineTrouble.value = "broken";
    throw cantStart();
  }
  return running;
}

/** Run an operation of `ramz.device`, once Python has started. */
export const call = async <Name extends Operation>(name: Name, args: Arguments<Name>) =>
  engine().call(name, args);

export const startEngine = async (): Promise<void> => engine().started;

// A removed engine gives its memory back, and one that is fetched again gets a fresh try.
effect(() => {
  if (engineAtHand.value) return;
  running?.end(engineMissing());
  failedStarts = restUntil = 0;
  engineTrouble.value = null;
});
