import { computed, signal } from "@preact/signals";
import { STORAGE_NAME } from "./place";

/** Somewhere that holds a value, and that others may change too. */
export interface Place<T> {
  /** The value as this page last heard of it. */
  readonly value: T;
  /** Change the latest value, which may be newer. */
  update(change: (latest: T) => T): void;
}

export interface Stored<T> extends Place<T> {
  value: T;
  peek(): T;
}

const PREFIX = `${STORAGE_NAME}.`;
const changes = signal(0);
/** Each value is parsed once, so that an unchanged one stays the same object. */
const parsed = new Map<string, { text: string | null; value: unknown }>();
/** Some in-app browsers forbid storage, and a full one throws. These last as long as the page. */
const unkept = new Map<string, string | null>();

export const storageFails = signal(false);

function changed(): void {
  changes.value = changes.peek() + 1;
}

// A page that slept has missed other tabs' events.
for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, changed);

/** What this browser keeps under a key. Like a signal, it tells its reader of a change. */
export function recall<T>(key: string): T | null {
  changes.value;
  try {
    const text = unkept.has(key) ? (unkept.get(key) ?? null) : localStorage.getItem(PREFIX + key);
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, value: JSON.parse(`${text}`) });
    return parsed.get(key)?.value as T;
  } catch {
    return null;
  }
}

/** Keep a value in this browser; null forgets it. */
export function keep(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  parsed.set(key, { text, value });
  unkept.set(key, text);
  for (const [name, waiting] of unkept) {
    try {
      if (waiting === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, waiting);
      unkept.delete(name);
    } catch {
      // It is tried again with the next value.
    }
  }
  storageFails.value = unkept.size > 0;
  changed();
}

/** The keys that begin in this way, sorted, each with its value. */
export function recallAll<T>(start: string): [key: string, value: T][] {
  changes.value;
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is forbidden.
  }
  return [...keys].sort().flatMap((key) => {
    const value = key.startsWith(start) ? recall<T>(key) : null;
    return value === null ? [] : [[key, value] as [string, T]];
  });
}

/** A signal that outlives a reload and is shared between tabs. */
export function stored<T>(key: string, fallback: T): Stored<T> {
  const latest = () => recall<T>(key) ?? fallback;
  const shown = computed(latest);
  return {
    get value() {
      return shown.value;
    },
    set value(value) {
      keep(key, value);
    },
    peek: () => shown.peek(),
    update(change) {
      const before = latest();
      const after = change(before);
      if (after !== before) keep(key, after);
    },
  };
}

/** One field of a place's value. */
export function part<T, K extends keyof T>(whole: Place<T>, field: K): Place<T[K]> {
  return {
    get value() {
      return whole.value[field];
    },
    update: (change) => whole.update((latest) => ({ ...latest, [field]: change(latest[field]) })),
  };
}
