import type { Level } from "../../../app/words";

const FLOCKS = {
  easy: ["sparrow", "finch", "wren"],
  medium: ["parrot", "dove", "myna"],
  hard: ["falcon", "eagle", "kite"],
  expert: ["hoopoe", "homa", "simurgh"],
} as const;

export type Bird = (typeof FLOCKS)[Level][number];

export const birdOf = (level: Level, nth = 0): Bird | undefined => FLOCKS[level]?.[nth];

/** Only the address is bundled, so a portrait is fetched when it is shown. */
export const portraitOf = (bird: Bird): string =>
  new URL(`./portraits/${bird}.svg`, import.meta.url).href;
