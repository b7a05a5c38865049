/** Runs the operations of `ramz.device`, and does for them what src/ramz/device/host.py asks. */

import type { RowStore, Shown } from "./database";
import { failure, resultOf } from "./failures";
import type { Arguments, Failure, Language, Operation, Result, Value } from "./protocol";
import { announce, read, readShown, tableIds, write } from "./store";

/** A Python generator: it yields requests, is sent their replies, and returns the result. */
interface Running {
  next(reply?: string): IteratorResult<string, string>;
  destroy(): void;
}

/** `ramz.device.run`. */
export type Run = (operation: string, args: string, language: Language) => Running;

type Request =
  | { do: "read"; store: RowStore; key: string }
  | { do: "write"; store: RowStore; key: string; text: string; base: string | null; shown: Shown }
  | { do: "shown" | "wakeBots"; key: string }
  | { do: "tableIds" }
  | { do: "file"; most: number }
  | { do: "wait"; seconds: number }
  | { do: "log"; text: string };

/** What belongs to one call: its file, and the tables at which it left a bot to move. */
interface Call {
  file?: Blob;
  woken: Set<string>;
}

const sleep = (seconds: number) => new Promise((done) => setTimeout(done, 1000 * seconds));

export class Host {
  /** Left unset, it is Python's own. */
  botPause?: number;

  private python?: Promise<Run>;
  /** The tables whose bots are moving, and whether to look again when they have. */
  private readonly moving = new Map<string, { again: boolean }>();
  /** Why a table's bot last failed to move. */
  private readonly troubles = new Map<string, Failure>();

  constructor(private readonly boot: () => Promise<Run>) {}

  async warm(language: Language): Promise<Result<null>> {
    try {
      await this.started();
      return { ok: true, value: null };
    } catch (error) {
      return noEngine(error, language);
    }
  }

  async call<Name extends Operation>(
    operation: Name,
    args: Arguments<Name>,
    language: Language,
  ): Promise<Result<Value<Name>>> {
    const { file, ...plain } = args as { file?: Blob; table?: string };
    const call: Call = { file, woken: new Set() };
    const result = await this.perform<Value<Name>>(operation, plain, call, language);
    for (const table of call.woken) void this.moveBots(table, language);
    if (operation !== "snapshot" || !result.ok || !plain.table) return result;
    if (!call.woken.has(plain.table)) this.troubles.delete(plain.table);
    return this.troubles.get(plain.table) ?? result;
  }

  private started(): Promise<Run> {
    this.python ??= this.boot();
    return this.python;
  }

  private async perform<T>(
    operation: string,
    args: object,
    call: Call,
    language: Language,
  ): Promise<Result<T>> {
    try {
      const running = (await this.started())(operation, JSON.stringify(args), language);
      try {
        let step = running.next();
        while (!step.done) {
          const reply = await resultOf(answer(JSON.parse(step.value), call), language);
          if (!reply.ok) return reply;
          step = running.next(JSON.stringify(reply.value ?? null));
        }
        return JSON.parse(step.value);
      } finally {
        running.destroy();
      }
    } catch (error) {
      // Python turns its own errors into results, so this is the end of the interpreter.
      return noEngine(error, language);
    }
  }

  private async moveBots(table: string, language: Language): Promise<void> {
    const under = this.moving.get(table);
    if (under) {
      under.again = true;
      return;
    }
    const state = { again: true };
    this.moving.set(table, state);
    // Thinking holds up the worker, so the reply that woke the bot goes out first.
    await sleep(0);
    while (state.again) {
      state.again = false;
      const args = { table, pause: this.botPause };
      const result = await this.perform("moveBots", args, { woken: new Set() }, language);
      if (result.ok) this.troubles.delete(table);
      else {
        // A page answers news with a look, and a look wakes the bot: so this is news only once.
        if (this.troubles.get(table)?.code !== result.code) announce({ table, trouble: result });
        this.troubles.set(table, result);
        break;
      }
    }
    this.moving.delete(table);
  }
}

async function answer(request: Request, { file, woken }: Call): Promise<unknown> {
  switch (request.do) {
    case "read":
      return read(request.store, request.key);
    case "write":
      return write(request.store, request.key, request.text, request.base, request.shown);
    case "shown":
      return readShown(request.key);
    case "tableIds":
      return tableIds();
    case "file":
      return [...new Uint8Array((await file?.slice(0, request.most).arrayBuffer()) ?? [])];
    case "wait":
      return sleep(request.seconds);
    case "wakeBots":
      return void woken.add(request.key);
    case "log":
      return console.error(request.text);
  }
}

function noEngine(error: unknown, language: Language): Failure {
  console.error(error);
  return failure("no-engine", language);
}
