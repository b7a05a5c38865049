import { bilingual, isolate, n } from "../../../app/bilingual";
import { nameOf, opponents, type Scene } from "../../scene";
import type { Sitter } from "../../seats";
import { anyBird, farewells } from "../birds/farewells";
import { outcomeOf, verdict } from "./outcome";

const codes = (count: number) => `${n(count)} ${count === 1 ? "code" : "codes"}`;

export const words = bilingual({
  table: ["The table", "میز بازی"],
  chart: ["Codes left, turn by turn", "رمزهای ممکن، نوبت به نوبت"],
  noRace: ["The chart of the race didn't load.", "نمودار رقابت بارگذاری نشد."],
  youKnew: ["You had only one code left.", "برای تو فقط یک رمز ممکن مانده بود."],
  knew: [
    (name: string) => `${name} had only one code left.`,
    (name: string) => `برای ${name} فقط یک رمز ممکن مانده بود.`,
  ],
  youWereNear: [
    (count: number) => `You were down to ${codes(count)}.`,
    (count: number) => `به ${n(count)} رمز ممکن رسیده بودی.`,
  ],
  wasNear: [
    (name: string, count: number) => `${name} was down to ${codes(count)}.`,
    (name: string, count: number) => `${name} به ${n(count)} رمز ممکن رسیده بود.`,
  ],
  youWereFar: [
    (count: number) => `You still had ${codes(count)} left.`,
    (count: number) => `هنوز ${n(count)} رمز ممکن داشتی.`,
  ],
  wasFar: [
    (name: string, count: number) => `${name} still had ${codes(count)} left.`,
    (name: string, count: number) => `${name} هنوز ${n(count)} رمز ممکن داشت.`,
  ],
  deadHeat: ["Neck and neck: cracked in the same round.", "شانه‌به‌شانه: رمز در یک دور کشف شد."],
  iCracked: [
    (turn: number) => `I cracked the code on turn ${n(turn)}. Can you?`,
    (turn: number) => `رمز را در نوبت ${n(turn)} کشف کردم. تو هم می‌توانی؟`,
  ],
  comePlay: ["Come and play Ramz with me.", "بیا با هم «رمز» بازی کنیم."],
  copy: ["Copy the result", "کپی نتیجه"],
});

const NEAR = 20;

/** Whose portraits the scene shows, and what the first of them says, if it is a bird. */
export function castOf(scene: Scene): { cast: Sitter[]; line?: string } {
  const { winners, players } = scene.view;
  const all = [...Array(players).keys()];
  const outcome = outcomeOf(scene);
  const speaker = [...winners, ...all].find((seat) => scene.sitters[seat]?.bird);
  const bird = scene.sitters[speaker ?? -1]?.bird;
  const seated = (seats: number[]) => seats.flatMap((seat) => scene.sitters[seat] ?? []);
  const stars = winners.length ? winners : all;
  // When another person has won, the scene is theirs.
  if (speaker === undefined || !bird || (outcome === "lost" && !winners.includes(speaker)))
    return { cast: seated(stars) };
  const cast = seated(stars.length > 1 ? [...new Set([speaker, ...stars])] : [speaker]);
  if (!winners.length) return { cast, line: anyBird.nobody };
  if (!winners.includes(speaker)) return { cast, line: farewells[bird].lost };
  if (outcome === "resigned") return { cast, line: anyBird.resigned };
  return { cast, line: farewells[bird][winners.length > 1 ? "shared" : "won"] };
}

/** How close the reader came, or if they won or watched, the nearest of those who didn't. */
export function closeness(scene: Scene, race: number[][]): string {
  const { winners, seat: reader } = scene.view;
  const left = (seat: number) => race[seat]?.at(-1) ?? 0;
  const beaten = opponents(scene).filter((seat) => !winners.includes(seat));
  const nearest = beaten.sort((one, other) => left(one) - left(other))[0];
  if (reader !== null && !winners.includes(reader)) {
    const count = left(reader);
    return count === 1
      ? words.youKnew
      : (count > NEAR ? words.youWereFar : words.youWereNear)(count);
  }
  if (nearest === undefined) return words.deadHeat;
  const [name, count] = [isolate(nameOf(scene, nearest)), left(nearest)];
  return count === 1
    ? words.knew(name)
    : (count > NEAR ? words.wasFar : words.wasNear)(name, count);
}

/** The result as a message to a friend. It doesn't link to the table. */
export function shareText(scene: Scene, site: string): string {
  const { moves, seat } = scene.view;
  const own = moves.filter((move) => move.seat === seat);
  const trail = own
    .filter((move) => !move.resign && !move.pass)
    .map((move) => (move.ask ? "🟦" : move.correct ? "🟩" : "🟥"))
    .join("");
  const news = own.some((move) => move.correct)
    ? words.iCracked(own.length)
    : `${verdict({ ...scene, guest: true })}. ${words.comePlay}`;
  return [news, trail, site].filter(Boolean).join("\n");
}
