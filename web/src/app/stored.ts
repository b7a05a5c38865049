import { effect, type Signal, signal } from "@preact/signals";

// Some in-app browsers forbid storage, and a full one throws. The game goes on without it.

export function recall<T>(key: string): T | null {
  try {
    return JSON.parse(localStorage.getItem(`ramz.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** Keep a value in this browser; null forgets it. Returns whether that worked. */
export function keep(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(`ramz.${key}`);
    else localStorage.setItem(`ramz.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A signal that outlives a reload and is shared between tabs. */
export function stored<T>(key: string, fallback: T): Signal<T> {
  const value = signal(recall<T>(key) ?? fallback);
  effect(() => {
    keep(key, value.value);
  });
  addEventListener("storage", (event) => {
    if (event.key === `ramz.${key}`) value.value = recall<T>(key) ?? value.peek();
  });
  return value;
}
