import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  about: [
    "Your tiles and a few answers: just enough to name the code.",
    "کاشی‌های خودت را داری و چند پاسخ. همین‌ها برای کشف رمز کافی است.",
  ],
  easy: ["A gentle start", "برای شروع"],
  medium: ["Answers that only work together", "پاسخ‌هایی که فقط با هم گره را باز می‌کنند"],
  hard: ["Three players, and the center code", "سه بازیکن و رمز مرکزی"],
  solved: ["Solved", "حل شد"],
  streak: [
    (days: number) => `Streak: ${n(days)} ${days === 1 ? "day" : "days"}`,
    (days: number) => (days === 1 ? "روز اول" : `${n(days)} روز پشت‌سرهم`),
  ],
  practice: ["Practice", "تمرین"],
  endless: [
    "A new puzzle each time, as many as you like.",
    "هر بار یک معمای جدید، هر چند تا که بخواهی.",
  ],
  nameCode: ["Just one code fits. Declare it.", "فقط یک رمز با پاسخ‌ها می‌خواند. اعلامش کن."],
  nameCenter: [
    "Just one center code fits. Declare it.",
    "فقط یک رمز مرکزی با پاسخ‌ها می‌خواند. اعلامش کن.",
  ],
  breaks: [
    (count: number) => `doesn't fit the marked ${count === 1 ? "answer" : "answers"}.`,
    (count: number) => `با ${count === 1 ? "پاسخ" : "پاسخ‌های"} علامت‌خورده نمی‌خواند.`,
  ],
  ownTile: ["needs a tile that you hold.", "کاشی‌ای دارد که دست خودت است."],
  wrongTries: ["Your wrong tries", "حدس‌های نادرست تو"],
  noPuzzle: [
    "There is no puzzle at this address. Check that the link is whole.",
    "در این نشانی معمایی نیست. شاید لینک ناقص باشد.",
  ],
  cracked: ["Cracked!", "رمز را کشف کردی!"],
  tally: [
    (tries: number, hints: number) =>
      `On try ${n(tries)}, with ${hints ? n(hints) : "no"} ${hints === 1 ? "hint" : "hints"}.`,
    (tries: number, hints: number) =>
      `با ${tries === 1 ? "اولین" : n(tries)} حدس و ${hints ? `${n(hints)} راهنمایی` : "بدون راهنمایی"}.`,
  ],
  result: ["Your result", "نتیجه تو"],
  copyResult: ["Copy the result", "کپی نتیجه"],
  another: ["Another one", "یکی دیگر"],
  todays: ["Today's puzzles", "معماهای امروز"],
});
