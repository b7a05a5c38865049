import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  skip: ["Skip", "رد شو"],
  next: ["Next", "بعدی"],
  progress: ["The lesson's progress", "پیشرفت درس"],
  notQuite: ["Not quite.", "نه، دوباره."],
  centerLesson: ["Next: three players", "بعدی: بازی سه‌نفره"],
  playForReal: ["Go and play", "برویم بازی"],
});
