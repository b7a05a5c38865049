import { computed } from "@preact/signals";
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

export const playerName = stored("name", "");
export const botLevel = stored<(typeof LEVELS)[number]>("level", "easy");
export const helpLevel = stored<Snapshot["help_level"]>("help", "facts");
export const lessonOffered = stored("lesson.offered", false);
