import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  willSend: [
    "Connection lost. Keep Ramz open, and your move will be sent when it returns.",
    "اتصال قطع شد. صفحه را باز نگه دار تا حرکتت به محض وصل شدن فرستاده شود.",
  ],
  moveWaits: [
    "Your move is waiting, and will be played as soon as it can be.",
    "حرکتت منتظر می‌ماند و در اولین فرصت انجام می‌شود.",
  ],
  warmingUp: ["Warming up…", "در حال آماده شدن…"],
  restarted: [
    "The game on this device stopped, and was started again. Nothing is lost.",
    "بازی روی این دستگاه از کار افتاد و دوباره راه‌اندازی شد. چیزی از دست نرفته است.",
  ],
  broken: [
    "Offline play can't start. The games on this device are safe.",
    "بازی آفلاین راه نمی‌افتد. بازی‌های این دستگاه محفوظ است.",
  ],
  serverInstead: ["New games use the server.", "بازی‌های جدید روی سرور انجام می‌شود."],
  mend: ["Download it again", "دانلود دوباره"],
  moveRefused: ["Your move didn't count.", "حرکتت ثبت نشد."],
  notesRefused: ["Your notes are only on this device.", "یادداشت‌هایت فقط روی همین دستگاه است."],
  notKept: [
    "This browser's storage is full or off. What isn't sent is lost if you close the page.",
    "حافظه این مرورگر پر یا غیرفعال است. با بستن صفحه، هر چه فرستاده نشده از دست می‌رود.",
  ],
  open: ["Open", "باز کردن"],
});
