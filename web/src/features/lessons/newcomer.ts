import { computed } from "@preact/signals";
import { lessonOffered } from "../../app/settings";
import { knownGames } from "../../backend/games";

/** A game against a stranger, or on another device, shows as well that the player is not new. */
export const isNewcomer = computed(() => !lessonOffered.value && !knownGames.value.finished.length);
