import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  skip: ["Skip", "رد کردن آموزش"],
  next: ["Next", "بعدی"],
  progress: ["The lesson's progress", "پیشرفت آموزش"],
  wrongCard: ["Not that card: ask the marked one.", "این کارت نه؛ کارت علامت‌خورده را بپرس."],
  wrongNumber: ["The right card, but the other number.", "کارت درست است، ولی عدد دیگرش را بپرس."],
  wrongCode: [
    "That isn't the code: look at your sheet again.",
    "رمز این نیست؛ دوباره به برگه‌ات نگاه کن.",
  ],
  wrongTile: ["Not that tile. Try another.", "این کاشی نه؛ یکی دیگر را امتحان کن."],
  wrongSlot: ["Not there: tap the lit position.", "آنجا نه؛ جایگاه علامت‌خورده را بزن."],
  onlyPencilled: [
    "That is only a pencil mark. Choose Sure, then the tile.",
    "این فقط یک احتمال شد. «قطعی» را انتخاب کن و بعد کاشی را بزن.",
  ],
  slotFirst: [
    "That would cross it out. Tap the lit position first.",
    "این‌طور کاشی خط می‌خورد. اول جایگاه علامت‌خورده را بزن.",
  ],
  closeTools: [
    "Tap Done first, so that a tap on a tile crosses it out.",
    "اول «تمام» را بزن تا بتوانی کاشی را خط بزنی.",
  ],
  noCases: ["This lesson needs no cases.", "در این آموزش لازم نیست حالتی بنویسی."],
  noMarkNow: ["There is nothing to write just now.", "فعلاً لازم نیست چیزی یادداشت کنی."],
  noCardNow: ["There is no card to ask just now.", "فعلاً لازم نیست کارتی بپرسی."],
  noCodeNow: ["It's too soon to declare.", "هنوز برای اعلام رمز زود است."],
  lessons: ["Lessons", "آموزش‌ها"],
  duel: ["Two players", "بازی دونفره"],
  duelAbout: ["Ask, write down, reason and declare", "پرسیدن، یادداشت، استنتاج و اعلام رمز"],
  center: ["Three or four players", "بازی سه‌نفره و چهارنفره"],
  centerAbout: ["The race for the center code", "رقابت برای کشف رمز مرکزی"],
  centerLesson: ["Next: three players", "بعدی: بازی سه‌نفره"],
  playForReal: ["Go and play", "برویم سراغ بازی"],
  backToInvitation: ["Back to the invitation", "برگشت به دعوت‌نامه"],
});
