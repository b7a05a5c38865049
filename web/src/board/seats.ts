import { n } from "../app/bilingual";
import { botName, common, type Level } from "../app/words";
import type { PlayerInfo, Snapshot } from "../backend/generated/types";
import { type Bird, birdOf } from "./drama/birds/flock";
import { initials, shortNames } from "./drama/names";

/** Light enough for dark letters, and apart from the center's saffron and the tiles' green. */
const COLORS = ["#ff9fbe", "#8fcbff", "#c3e675", "#c9adff"];

/** Who sits in a seat, as the table shows them. */
export interface Sitter {
  name: string;
  /** At most seven letters, and unlike the others' at this table. */
  short: string;
  /** One or two letters, also unlike the others'. */
  initial: string;
  color: string;
  bird?: Bird;
  level?: Level;
  guestBot?: boolean;
  standIn?: boolean;
  /** Left out for a bot, and for whoever holds this phone. */
  connected?: boolean;
}

type Player = Pick<PlayerInfo, "name" | "bot"> & { open?: boolean };

/** Someone who has deleted themselves keeps their seat, without a name. */
export const isDeleted = ({ name, bot, open }: Player) => open === false && name === null && !bot;

/** How many bots of the same level joined earlier. */
function nth(players: Player[], place: number): number {
  return players.slice(0, place).filter((other) => other.bot === players[place]?.bot).length;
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
export function playerNames(players: Player[]): string[] {
  const names = players.map((player, place) => {
    const { name, bot } = player;
    if (isDeleted(player)) return common.formerPlayer;
    // Whoever played bots without a name got this one, in the language of that moment.
    if (name === "Player" || name === "بازیکن") return common.player;
    return name ?? (bot ? botName(bot as Level, nth(players, place)) : "");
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

/** How the players look, in the order of joining, so that a color lasts through rematches. */
export function looks(players: Player[], names = playerNames(players)): Sitter[] {
  const [short, initial] = [shortNames(names), initials(names)];
  return players.map(({ bot }, place) => ({
    name: names[place] ?? "",
    short: short[place] ?? "",
    initial: initial[place] ?? "",
    color: COLORS[place] ?? "",
    ...(bot && { bird: birdOf(bot as Level, nth(players, place)), level: bot as Level }),
  }));
}

/** The reader, and a bird of each of these levels. */
export function youAndBirds(levels: readonly Level[]): Sitter[] {
  const birds = levels.map((bot) => ({ name: null, bot }));
  return looks([{ name: null, bot: null }, ...birds], [common.you, ...playerNames(birds)]);
}

/** The players in the order of their seats. */
export function sitters({ players, held }: Snapshot): Sitter[] {
  return looks(players)
    .map((look, place) => {
      const {
        seat,
        bot,
        guest_bot: guestBot,
        stand_in: standIn,
        connected,
      } = players[place] as PlayerInfo;
      const remote = !bot && !held.includes(place);
      return {
        ...look,
        seat: seat ?? place,
        guestBot,
        standIn,
        connected: remote ? connected : undefined,
      };
    })
    .sort((one, other) => one.seat - other.seat);
}
