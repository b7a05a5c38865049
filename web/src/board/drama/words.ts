import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  players: ["Players", "بازیکن‌ها"],
  isOut: ["out", "خارج شده"],
  wasRight: ["right", "درست گفته"],
  bot: ["Bot", "ربات"],
  standIn: ["a bot is standing in", "ربات جایش بازی می‌کند"],
  soundOffer: ["Sound?", "صدا؟"],
  soundAndVibration: ["Sound and vibration", "صدا و لرزش"],

  youDeclare: ["You declare…", "رمز را اعلام می‌کنی…"],
  declares: [
    (name: string) => `${name} declares…`,
    (name: string) => `${name} رمز را اعلام می‌کند…`,
  ],
  youMissed: ["Not this code", "حدست نادرست بود"],
  missed: [(name: string) => `${name} missed`, (name: string) => `حدس ${name} نادرست بود`],
  missedAndOut: ["That was the only try.", "فرصت دیگری نمانده."],
  missedAndOn: ["It costs only the turn.", "فقط یک نوبت سوخت."],
  youCracked: ["You cracked it!", "رمز را کشف کردی!"],
  cracked: [(name: string) => `${name} cracked it`, (name: string) => `${name} رمز را کشف کرد`],
  notOver: ["The round is played to its end.", "بازی تا پایان این دور ادامه دارد."],
});

export const endWords = bilingual({
  youWon: ["You won!", "بردی!"],
  won: [(name: string) => `${name} won`, (name: string) => `${name} برد`],
  shared: [(names: string) => `Shared win: ${names}`, (names: string) => `برد مشترک: ${names}`],
  noWinner: ["No winner", "بدون برنده"],
  namedIn: [
    (turn: number) => `The code was cracked on turn ${n(turn)}.`,
    (turn: number) => `رمز در نوبت ${n(turn)} کشف شد.`,
  ],
  youResigned: ["You resigned.", "تسلیم شدی."],
  resigned: [(name: string) => `${name} resigned.`, (name: string) => `${name} تسلیم شد.`],
  youTimedOut: [
    "Your time ran out three times in a row, so the clock resigned for you.",
    "وقتت سه بار پشت‌سرهم تمام شد و تسلیم حساب شدی.",
  ],
  timedOut: [
    (name: string) => `${name} ran out of time three times in a row.`,
    (name: string) => `وقت ${name} سه بار پشت‌سرهم تمام شد.`,
  ],
  "all-out": ["Everyone is out.", "همه از رقابت خارج شدند."],
  "no-cards": ["No question cards are left.", "کارت‌های سؤال تمام شدند."],
  "move-limit": ["The game reached its limit of moves.", "بازی به سقف تعداد حرکت‌ها رسید."],
  centerCode: ["Center code", "رمز مرکزی"],
  result: ["The result", "نتیجه"],
  playAgain: ["Play again", "یک بازی دیگر"],
});
