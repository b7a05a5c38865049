import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  willSend: [
    "Connection lost. Keep Ramz open, and your move will be sent when it returns.",
    "اتصال قطع شد. صفحه را باز نگه دار تا حرکتت به محض وصل شدن فرستاده شود.",
  ],
  moveRefused: ["Your move didn't count.", "حرکتت ثبت نشد."],
  notesRefused: ["Your notes are only on this device.", "یادداشت‌هایت فقط روی همین دستگاه است."],
  notKept: [
    "This browser's storage is full or off. What isn't sent is lost if you close the page.",
    "حافظه این مرورگر پر یا غیرفعال است. با بستن صفحه، هر چه فرستاده نشده از دست می‌رود.",
  ],
  open: ["Open", "باز کردن"],
});
