/** What the tabs tell each other through Web Locks, which a frozen tab keeps and a dead one loses. */

import { ENGINE } from "virtual:engine";
import { STORAGE_NAME } from "../app/place";
import { path } from "../app/router";
import { storageFails } from "../app/stored";

const BUSY = `${STORAGE_NAME}:busy`;
const RUNS = `${STORAGE_NAME}:runs:`;
const QUIET_MS = 3000;
const IN_USE = "dialog[open], [aria-busy=true], textarea:focus, input:focus:not([type=radio])";

let touchedAt = -Infinity;
const held = new Map<string, () => void>();

function hold(name: string, wanted: boolean): void {
  if (wanted && !held.has(name)) {
    const released = new Promise<void>((release) => held.set(name, release));
    navigator.locks.request(name, { mode: "shared" }, () => released).catch(() => undefined);
  } else if (!wanted) {
    held.get(name)?.();
    held.delete(name);
  }
}

/** Whether a reload would interrupt nothing. */
export function atRest(): boolean {
  return (
    path.peek() === "/" &&
    !storageFails.peek() &&
    !document.querySelector(IN_USE) &&
    (document.hidden || performance.now() - touchedAt > QUIET_MS)
  );
}

export const setBusy = (busy: boolean): void => hold(BUSY, busy);

/** Do it only if no tab is busy. None can become busy until it is done. */
export async function ifNoTabIsBusy(act: () => Promise<unknown>): Promise<void> {
  await navigator.locks.request(BUSY, { ifAvailable: true }, (lock) => lock && act());
}

export async function anotherEngineRuns(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name?.startsWith(RUNS) && name !== RUNS + ENGINE.version);
}

/** `onChange` hears of what may have changed whether the tab is at rest. */
export function joinTabs(onChange: () => void): void {
  const join = () => {
    hold(RUNS + ENGINE.version, true);
    onChange();
  };
  const touch = () => {
    touchedAt = performance.now();
    onChange();
  };
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, touch, true);
  document.addEventListener("visibilitychange", () => held.size && onChange());
  // A page that holds a lock can't be kept asleep for the Back button.
  addEventListener("pagehide", () => {
    for (const name of held.keys()) hold(name, false);
  });
  addEventListener("pageshow", join);
  path.subscribe(join);
}
