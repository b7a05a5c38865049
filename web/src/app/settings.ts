import { computed, signal } from "@preact/signals";
import type { LEVELS } from "../backend/generated/catalog";
import type { Snapshot } from "../backend/generated/types";
import { stored } from "./stored";

export type Language = "en" | "fa";

function browserLanguage(): Language {
  // Many Persian speakers run an English phone and list Persian second.
  return navigator.languages.some((tag) => /^(fa|prs)\b/i.test(tag)) ? "fa" : "en";
}

export const chosenLanguage = stored<Language | null>("language", null);
export const language = computed(() => chosenLanguage.value ?? browserLanguage());

export const chosenDigits = stored<Language | null>("digits", null);
export const digits = computed(() => chosenDigits.value ?? language.value);

export type Theme = "light" | "dark";

const darkQuery = globalThis.matchMedia?.("(prefers-color-scheme: dark)");
const phoneIsDark = signal(darkQuery?.matches);
darkQuery?.addEventListener("change", (event) => (phoneIsDark.value = event.matches));

/** Null follows the phone. */
export const chosenTheme = stored<Theme | null>("theme", null);
export const theme = computed(() => chosenTheme.value ?? (phoneIsDark.value ? "dark" : "light"));

export const playerName = stored("name", "");
export const botLevel = stored<(typeof LEVELS)[number]>("level", "easy");
export const helpLevel = stored<Snapshot["help_level"]>("help", "facts");
export const lessonOffered = stored("lesson.offered", false);
