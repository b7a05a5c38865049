import { type Place, stored } from "../../app/stored";
import type { CompanionSheet, Question } from "../../backend/generated/types";

/** The set-up form as it stands. `tiles` may be too few. */
export interface SetUpDraft {
  players: CompanionSheet["players"];
  names: string[];
  tiles: string;
  title: string;
}

/** What is half entered. It outlives Back and a reload, and is no part of the sheet. */
export interface Drafts {
  /** A card, and the opponents whose turn in the picker has not come. */
  card?: { question: Question; waiting: number[] };
  /** A wrong declaration, and the one on the sheet that it is to replace. */
  wrong?: { tiles: string; replaces?: string };
  setUp?: SetUpDraft;
  /** By opponent, the revealed tiles while they are too few. */
  revealed?: Record<number, string>;
}

export const draftsKey = (id: string): string => `drafts.${id}`;
export const draftsOf = (id: string): Place<Drafts> => stored<Drafts>(draftsKey(id), {});

/** Who has yet to answer a card that was left halfway. Undo or a tap on a blank may have settled it. */
export function stillWaiting({ entries }: CompanionSheet, card: Drafts["card"]): number[] {
  const heard = entries.filter(({ question }) => question === card?.question);
  if (!card || !heard.length) return [];
  return card.waiting.filter((who) => !heard.some((entry) => entry.who === who));
}
