import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  watching: [
    "Every seat is taken. You are watching. The tiles are shown at the end.",
    "همه صندلی‌ها پر است و داری بازی را تماشا می‌کنی. کاشی‌ها آخر بازی رو می‌شوند.",
  ],
  moves: ["Moves so far", "حرکت‌ها"],
  noMoves: ["No question has been asked yet.", "هنوز کسی سؤالی نپرسیده است."],
  question: ["Question", "سؤال"],
  notAsked: ["not asked", "پرسیده نشده"],
  toMove: ["to move", "نوبت اوست"],
  out: ["out", "خارج شده"],
  right: ["cracked it", "رمز را کشف کرد"],
  standIn: ["a bot is standing in", "ربات جایش بازی می‌کند"],
});
