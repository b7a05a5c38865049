import { n } from "../app/bilingual";
import { botName, common, type Level } from "../app/words";
import type { PlayerInfo, Snapshot } from "../backend/generated/types";

/** Who sits in a seat, as the table shows them. */
export interface Sitter {
  name: string;
  bot?: boolean;
  standIn?: boolean;
  /** Left out for a bot, and for whoever holds this phone. */
  connected?: boolean;
}

/** Names that look alike share a key: Arabic and Persian keyboards spell two letters differently. */
function likeness(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[يى]/g, "ی")
    .replace(/ك/g, "ک")
    .replace(/[\s\u200c\u0640]|[\u064b-\u0652]/g, "");
}

/** Each player's name, in the order of joining. Namesakes are numbered. */
export function playerNames(players: Pick<PlayerInfo, "name" | "bot">[]): string[] {
  const names = players.map(({ name, bot }, place) => {
    const nth = players.slice(0, place).filter((other) => other.bot === bot).length;
    // Whoever played bots without a name got this one, in the language of that moment.
    if (name === "Player" || name === "بازیکن") return common.player;
    return name ?? (bot ? botName(bot as Level, nth) : "");
  });
  const keys = names.map(likeness);
  const taken = new Set([...keys, likeness(common.you)]);
  return names.map((name, place) => {
    const alike =
      keys.filter((key) => key === keys[place]).length > 1 || keys[place] === likeness(common.you);
    if (!name || !alike) return name;
    // In front, where a narrow column can't cut it off.
    const numbered = (number: number) => `${n(number)}. ${name}`;
    let number = 1;
    while (taken.has(likeness(numbered(number)))) number++;
    taken.add(likeness(numbered(number)));
    return numbered(number);
  });
}

/** The players in the order of their seats. */
export function sitters({ players, held }: Snapshot): Sitter[] {
  const names = playerNames(players);
  return players
    .map((player, place) => ({
      seat: player.seat ?? place,
      name: names[place] ?? "",
      bot: Boolean(player.bot),
      standIn: player.stand_in,
      connected: player.bot || held.includes(place) ? undefined : player.connected,
    }))
    .sort((one, other) => one.seat - other.seat);
}
