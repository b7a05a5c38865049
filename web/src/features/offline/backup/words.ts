import { bilingual, isolate, n } from "../../../app/bilingual";

export const words = bilingual({
  title: ["Keep a copy", "نسخه پشتیبان"],
  about: [
    "One file holds this device's games, your notes, puzzles and streak, companion sheets and settings. Restoring adds to what is here.",
    "بازی‌های این دستگاه، یادداشت‌ها، معماها و روزهای پشت‌سرهم، برگه‌های دستیار و تنظیمات در یک فایل ذخیره می‌شوند. بازیابی چیزی را پاک نمی‌کند.",
  ],
  private: [
    "Keep the file to yourself: it holds hidden tiles, and the key to your seats on the server.",
    "فایل را به کسی نده: کاشی‌های پنهان و کلید صندلی‌هایت روی سرور در آن است.",
  ],
  privateHere: [
    "Keep the file to yourself: it holds your notes, and the hidden tiles of your games.",
    "فایل را به کسی نده: یادداشت‌هایت و کاشی‌های پنهان بازی‌ها در آن است.",
  ],
  save: ["Save to a file", "ذخیره در فایل"],
  restore: ["Restore from a file", "بازیابی از فایل"],
  leftOut: [
    (count: number) => `Damaged items that were left out: ${n(count)}.`,
    (count: number) => `${n(count)} مورد خراب بود و در فایل نیامد.`,
  ],
  restored: ["Restored from the file:", "این‌ها از فایل بازیابی شد:"],
  nothingNew: ["Everything in that file is already here.", "هر چه در این فایل بود، همین‌جا هست."],
  games: ["Games", "بازی"],
  puzzles: ["Puzzles", "معما"],
  days: ["Days with a solved puzzle", "روزِ دارای معمای حل‌شده"],
  companion: ["Companion sheets", "برگه دستیار"],
  notes: ["Note sheets", "برگه یادداشت"],
  settings: ["Settings and lessons", "تنظیمات و آموزش"],
  seats: [
    "Games on the server stay with the browser that saved the file, until you move them.",
    "بازی‌های روی سرور، تا منتقلشان نکنی، در مرورگری می‌مانند که فایل را ذخیره کرده است.",
  ],
  moveSeats: ["Move them here", "انتقال آن‌ها به اینجا"],

  notABackup: [
    "This is not a file that “Save to a file” made. Nothing was changed.",
    "این فایل با «ذخیره در فایل» ساخته نشده است. چیزی تغییر نکرد.",
  ],
  tooLarge: [
    "This file is over 200 MB, which is more than Ramz can open. Nothing was changed.",
    "این فایل بیش از ۲۰۰ مگابایت است و باز نمی‌شود. چیزی تغییر نکرد.",
  ],
  cut: [
    "This file is cut short or damaged. Copy it again, whole. Nothing was changed.",
    "این فایل ناقص یا خراب است. دوباره کاملش را کپی کن. چیزی تغییر نکرد.",
  ],
  newer: [
    "A newer Ramz saved this file. Go online so that Ramz updates, and try again. Nothing was changed.",
    "این فایل با نسخه جدیدتری از برنامه ذخیره شده است. به اینترنت وصل شو تا برنامه به‌روز شود و دوباره امتحان کن. چیزی تغییر نکرد.",
  ],
  damaged: [
    (part: string) => `This file is damaged, at “${part}”. Nothing was changed.`,
    (part: string) => `بخش «${isolate(part)}» این فایل خراب است. چیزی تغییر نکرد.`,
  ],
  noRoom: [
    "This browser's storage is full or switched off. Nothing was changed.",
    "حافظه این مرورگر پر یا خاموش است. چیزی تغییر نکرد.",
  ],
});
