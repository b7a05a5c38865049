import { signal } from "@preact/signals";
import { common } from "../../app/words";
import type { BackendError } from "../../backend/errors";
import { persist } from "../../backend/persist";

export interface LoadState<T> {
  /** The latest reply. It outlasts a later failure. */
  value?: T;
  /** The passing failure that is being waited out. */
  delay?: BackendError;
  /** The failure that ended the tries. */
  error?: Error;
}

/** Something to fetch. It is asked for again while the failure is passing, and while `unfinished`. */
export class Load<T> {
  readonly state = signal<LoadState<T>>({});
  private turn = 0;

  constructor(
    private readonly operation: () => Promise<T>,
    private readonly unfinished?: (value: T) => boolean,
  ) {}

  /** Ask now, in place of any earlier try. */
  readonly start = async (): Promise<void> => {
    const turn = ++this.turn;
    const wanted = () => turn === this.turn;
    const report = (news: LoadState<T>) => {
      if (wanted()) this.state.value = { value: this.state.peek().value, ...news };
    };
    report({});
    try {
      while (wanted()) {
        const value = await persist(this.operation, wanted, (delay) => report({ delay }));
        report({ value });
        if (!this.unfinished?.(value)) return;
      }
    } catch (error) {
      report({ error: error as Error });
    }
  };

  readonly stop = (): void => {
    this.turn++;
  };
}

/** Why something is taking longer. */
export function delayText({ kind, code, message }: BackendError): string {
  if (kind === "unreachable") return common.reconnecting;
  return code === "busy" ? common.busy : `${message}. ${common.retrying}`;
}
