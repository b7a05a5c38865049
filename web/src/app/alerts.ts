import { signal } from "@preact/signals";
import { type Cue, strike } from "./sounds";
import { stored } from "./stored";

/** These two are for the player's turn. */
export const soundOn = stored("sound", false);
export const vibrationOn = stored("vibration", false);
/** Tiles, cards, answers and outcomes. Outcomes also vibrate, if vibration is on. */
export const effectsOn = stored("effects", false);
/** Stands before the tab's title while another table waits for the player. */
export const titleAlert = signal<string | null>(null);

const BUZZES: Partial<Record<Cue, number[]>> = {
  turn: [60, 40, 60],
  miss: [140],
  win: [40, 50, 40, 50, 160],
  loss: [260],
};

let audio: AudioContext | undefined;

// Browsers let a page make sound only after a tap. Capturing finds the tile still on the page.
addEventListener(
  "click",
  ({ target }) => {
    if (soundOn.peek() || effectsOn.peek()) wakeAudio();
    if (target instanceof Element && target.closest("[data-tile]")) signalEffect("tile");
  },
  { capture: true },
);

function wakeAudio(): AudioContext | undefined {
  if (typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  return audio;
}

function sound(cue: Cue, delay: number): void {
  // Before the first tap, sounds would pile up and then all play at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const context = wakeAudio();
  if (context) strike(context, cue, delay);
}

function buzz(cue: Cue): void {
  const pattern = BUZZES[cue];
  if (pattern && vibrationOn.peek()) navigator.vibrate?.(pattern);
}

export function signalTurn(): void {
  // After the sound of the move that brought the turn.
  if (soundOn.peek()) sound("turn", effectsOn.peek() ? 0.6 : 0);
  buzz("turn");
}

export function signalEffect(cue: Exclude<Cue, "turn">, delay = 0): void {
  if (!effectsOn.peek()) return;
  sound(cue, delay);
  buzz(cue);
}
