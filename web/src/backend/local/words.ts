import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  noEngine: [
    "This needs the download for offline play",
    "برای این کار باید بسته بازی آفلاین را دانلود کنی",
  ],
  cantStart: ["The game can't start on this device", "بازی روی این دستگاه راه نمی‌افتد"],
  stopped: ["The game on this device stopped answering", "بازی روی این دستگاه از کار افتاد"],
  unreadable: [
    "The games on this device can't be read just now",
    "بازی‌های این دستگاه فعلاً خوانده نمی‌شوند",
  ],
  needsOthers: [
    "A game on this device is only for those who hold it",
    "بازی روی این دستگاه فقط برای کسانی است که آن را در دست دارند",
  ],
});
