/** All that a first visit loads of the game on the device. */

import { computed, effect, signal } from "@preact/signals";
import { bilingual } from "../../app/bilingual";
import { STATIC_SITE } from "../../app/place";
import { stored } from "../../app/stored";
import { engineState } from "../../offline/engine";
import { DeviceError } from "../errors";

/** A shorter wait passes without a word. */
const UNREMARKED_MS = 500;

const words = bilingual({
  notLoaded: [
    "The part that plays on this device didn't load. Reload the page",
    "بخش بازی روی دستگاه بارگذاری نشد. صفحه را دوباره باز کن",
  ],
});

export const python = signal<"cold" | "starting" | "warm">("cold");
/** Why the last start failed, or that a worker had to be replaced. */
export const engineTrouble = signal<"broken" | "restarted" | null>(null);

/** The id of the device's table that is on screen. */
export const openDeviceTable = signal<string | null>(null);

const used = stored("device.used", false);
const waits = signal(0);

export const hasEngine = computed(() => STATIC_SITE || engineState.value.kind === "ready");
/** Games outlast the engine. A browser that never had either is spared the look. */
export const mayHaveGames = computed(() => hasEngine.value || used.value);
export const warmingUp = computed(() => waits.value > 0 && python.value === "starting");

export function noteDeviceGames(): void {
  if (!used.peek()) used.value = true;
}

effect(() => {
  if (engineState.value.kind === "ready") noteDeviceGames();
});

export const loadLocal = () =>
  import("./local").catch(() => {
    throw new DeviceError("busy", "not-loaded", words.notLoaded);
  });

/** Mark work that the player is waiting for. */
export function awaited<T>(work: Promise<T>): Promise<T> {
  let counted = 0;
  const timer = setTimeout(() => {
    counted = 1;
    waits.value++;
  }, UNREMARKED_MS);
  return work.finally(() => {
    clearTimeout(timer);
    waits.value -= counted;
  });
}
