import { type Signal, signal } from "@preact/signals";
import type { Place } from "../app/stored";
import { type ListRules, merge, same } from "./merge";

/** This tab's steps on each named sheet, newest first. They outlast a visit to another screen. */
const histories = new Map<string, Signal<unknown[]>>();

/** Writes on a sheet that other tabs and devices write on too, and undoes only its own steps. */
export class Editor<T> {
  private readonly steps: Signal<[before: T, after: T][]>;

  constructor(
    protected readonly place: Place<T>,
    readonly name?: string,
    private readonly rules?: ListRules,
  ) {
    const steps = (name && histories.get(name)) || signal<unknown[]>([]);
    if (name) histories.set(name, steps);
    this.steps = steps as typeof this.steps;
  }

  get value(): T {
    return this.place.value;
  }

  get canUndo(): boolean {
    return this.steps.value.length > 0;
  }

  /** Change some fields of the sheet as it is shown. */
  change(fields: Partial<T>): void {
    const shown = this.value;
    this.place.update((latest) => {
      const after = merge(shown, { ...shown, ...fields }, latest, this.rules);
      if (!same(latest, after)) this.steps.value = [[latest, after], ...this.steps.value];
      return after;
    });
  }

  undo(): void {
    const [step, ...earlier] = this.steps.value;
    if (!step) return;
    this.steps.value = earlier;
    const [before, after] = step;
    this.place.update((latest) => merge(after, latest, before, this.rules));
  }
}

/** A place for a sheet that lasts only as long as its screen. */
export function scratch<T>(start: T): Place<T> {
  const held = signal(start);
  return {
    get value() {
      return held.value;
    },
    update(change) {
      held.value = change(held.peek());
    },
  };
}
