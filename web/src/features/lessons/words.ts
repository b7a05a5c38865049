import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  skip: ["Skip", "رد کردن آموزش"],
  next: ["Next", "بعدی"],
  progress: ["The lesson's progress", "پیشرفت آموزش"],
  notQuite: ["Not quite.", "نشد؛ یک بار دیگر امتحان کن."],
  centerLesson: ["Next: three players", "بعدی: بازی سه‌نفره"],
  playForReal: ["Go and play", "برویم سراغ بازی"],
  backToInvitation: ["Back to the invitation", "برگشت به دعوت‌نامه"],
});
