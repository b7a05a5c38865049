/**
 * Keeps a slip of the finger from costing a turn, on every screen.
 *
 * When a tap is followed by another control coming under the finger, a transparent shield covers
 * that spot for a moment. A control that stays as it was takes taps as fast as they come.
 */

import { signal } from "@preact/signals";

/** Counts the taps that were dropped, for a screen where one of them may have been meant. */
export const slips = signal(0);

/** The longest gap in a double tap. */
export const SHIELD_MS = 450;
/** A change can wait for the server, and by then an impatient finger is on its way again. */
export const WATCH_MS = 1500;
/** How far the second tap can stray from the first, in pixels. */
const REACH = 28;

const CONTROLS = "button, a[href], input, select, textarea, label, summary, [role=button]";
/** Their text shows a state. What a tap on them does stays the same. */
const TOGGLES = "[aria-pressed], [aria-expanded], [data-tile], input, label, summary";
const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=file])";

interface Sight {
  control: Element | null;
  meaning: string;
}

/** `data-meaning`, on a control or around it, tells apart what looks the same but acts otherwise. */
function sight(element: Element | null | undefined): Sight {
  const control = element?.closest(CONTROLS) ?? null;
  if (!control) return { control, meaning: "" };
  const name = control.matches(TOGGLES)
    ? ""
    : control.getAttribute("aria-label") || control.textContent;
  const mode = control.closest("[data-meaning]")?.getAttribute("data-meaning");
  return { control, meaning: `${mode} ${name}` };
}

const differ = (a: Sight, b: Sight) => a.control !== b.control || a.meaning !== b.meaning;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardAgainstSlips(): void {
  const shield = document.createElement("div");
  shield.className = "shield";
  const changes = new MutationObserver(look);
  /** The last tap while it is watched, with what lay under it at the last look. */
  let tap: { x: number; y: number; under: Sight } | null = null;
  /** The press that the next click will end. */
  let press: { on: Sight; again: boolean; shielded: boolean } | null = null;
  let lowering = 0;
  let forgetting = 0;

  function look(): void {
    if (!tap) return;
    const { x, y } = tap;
    const under = sight(document.elementsFromPoint(x, y).find((found) => found !== shield));
    const changed = differ(under, tap.under);
    tap.under = under;
    if (changed) {
      const [left, top, size] = [x - REACH, y - REACH, 2 * REACH].map((length) => `${length}px`);
      Object.assign(shield.style, { left, top, width: size, height: size });
      clearTimeout(lowering);
      lowering = setTimeout(lower, SHIELD_MS);
    }
    // Nothing outside an open dialog can lie over it.
    const host = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    if (lowering && shield.parentNode !== host) host.append(shield);
  }

  function lower(): void {
    clearTimeout(lowering);
    lowering = 0;
    shield.remove();
  }

  function forget(): void {
    clearTimeout(forgetting);
    changes.disconnect();
    tap = null;
  }

  function onPress({ target, clientX, clientY }: PointerEvent): void {
    const again = !!tap && Math.hypot(clientX - tap.x, clientY - tap.y) < REACH;
    press = { on: sight(target as Element), again, shielded: target === shield };
    if (press.shielded) return;
    // A shield that rose in the middle of this press would break it.
    forget();
    lower();
  }

  function onClick(event: MouseEvent): void {
    const ended = press;
    press = null;
    // A key or a screen reader clicks without a press.
    if (!ended) return;
    const under = sight(event.target as Element);
    const changed = ended.again && ended.on.control && differ(under, ended.on);
    if (ended.shielded || changed) {
      swallow(event);
      slips.value++;
      return;
    }
    tap = { x: event.clientX, y: event.clientY, under };
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    changes.observe(document.body, all);
    forgetting = setTimeout(forget, WATCH_MS);
  }

  function onKey(event: KeyboardEvent): void {
    press = null;
    if (!event.repeat) return;
    const target = event.target as Element;
    const enter = event.key === "Enter" && !target.matches("textarea");
    const space = event.key === " " && target.matches(CONTROLS) && !target.matches(TYPED_IN);
    if (enter || space) swallow(event);
  }

  addEventListener("pointerdown", onPress, true);
  addEventListener("pointercancel", () => (press = null), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
  // The focus stays where it is.
  shield.addEventListener("mousedown", swallow);
}
