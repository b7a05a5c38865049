import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  about: [
    "Your tiles and a few answers: just enough to name the code.",
    "کاشی‌های تو و چند پاسخ؛ درست به اندازه‌ای که رمز پیدا شود.",
  ],
  easy: ["A gentle start", "برای شروع"],
  medium: ["Answers that only work together", "پاسخ‌هایی که فقط با هم گره را باز می‌کند"],
  hard: ["Three players, and the center code", "سه بازیکن و رمز مرکزی"],
  solved: ["Solved", "حل شد"],
  streak: [
    (days: number) => `Streak: ${n(days)} ${days === 1 ? "day" : "days"}`,
    (days: number) => `${n(days)} روز پیاپی`,
  ],
  practice: ["Practice", "تمرین"],
  endless: [
    "A new puzzle each time, as many as you like.",
    "هر بار یک معمای تازه، هر چند تا که بخواهی.",
  ],
  nameCode: ["Just one code fits. Declare it.", "فقط یک رمز جور درمی‌آید. اعلامش کن."],
  nameCenter: [
    "Just one center code fits. Declare it.",
    "فقط یک رمز مرکزی جور درمی‌آید. اعلامش کن.",
  ],
  breaks: [
    (count: number) => `doesn't fit the marked ${count === 1 ? "answer" : "answers"}.`,
    (count: number) => `با ${count === 1 ? "پاسخ" : "پاسخ‌های"} علامت‌خورده جور نیست.`,
  ],
  ownTile: ["needs a tile that you hold.", "کاشی‌ای دارد که دست خودت است."],
  cracked: ["Cracked!", "رمز باز شد!"],
  tally: [
    (tries: number, hints: number) =>
      `On try ${n(tries)}, with ${hints ? n(hints) : "no"} ${hints === 1 ? "hint" : "hints"}.`,
    (tries: number, hints: number) =>
      `با ${n(tries)} بار اعلام و ${hints ? `${n(hints)} راهنمایی` : "بدون راهنمایی"}.`,
  ],
  result: ["Your result", "نتیجه تو"],
  copyResult: ["Copy the result", "کپی نتیجه"],
  another: ["Another one", "یکی دیگر"],
  todays: ["Today's puzzles", "معماهای امروز"],
});
