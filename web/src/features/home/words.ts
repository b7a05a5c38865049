import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  tagline: ["Ask. Reason. Crack the code first.", "بپرس، استنتاج کن، رمز را کشف کن."],
  playBot: ["Play the computer", "بازی با ربات"],
  bots: ["A game against bots", "بازی در برابر ربات‌ها"],
  aimDuel: [
    (bird: string) => `Crack ${bird}'s code before yours is cracked.`,
    (bird: string) => `رمز ${bird} را کشف کن، پیش از آنکه رمز تو لو برود.`,
  ],
  aimCenter: [
    (birds: string) => `Crack the center code before ${birds}. You have one try.`,
    (birds: string) => `رمز مرکزی را زودتر از ${birds} کشف کن. فقط یک فرصت داری.`,
  ],
  puzzlesWait: ["New every day, in three levels", "هر روز سه معمای جدید"],
  solvedOf: [
    (solved: number, all: number) => `${n(solved)} of ${n(all)} solved today`,
    (solved: number, all: number) => `امروز ${n(solved)} معما از ${n(all)} را حل کردی`,
  ],
  days: [
    (count: number) => `${n(count)} ${count === 1 ? "day" : "days"}`,
    (count: number) => `${n(count)} روز`,
  ],
  level: ["The bot's level", "سطح ربات"],
  playFriends: ["Play with friends", "بازی با دوستان"],
  findGame: ["Find a game", "پیدا کردن حریف"],
  club: ["Club evening", "شب بازی"],
  profile: ["Your profile", "کارنامه تو"],
  companion: ["For the boxed game", "دستیار بازی رومیزی"],
  openRecord: ["Review a saved game", "مرور یک بازی ذخیره‌شده"],
  newHere: ["New here? Learn it in three minutes.", "تازه‌واردی؟ سه‌دقیقه‌ای یاد بگیر."],
  learn: ["Teach me", "یادم بده"],
  notNow: ["No thanks", "لازم نیست"],
  unofficial: [
    "An unofficial edition of Break the Code, a game by Ryohei Kurahashi.",
    "نسخه غیررسمی بازی «دی کد»، ساخته ریوهی کوراهاشی.",
  ],
});

export const gameWords = bilingual({
  running: ["Your games", "بازی‌های تو"],
  finished: ["Finished games", "بازی‌های تمام‌شده"],
  waiting: ["Waiting for players", "در انتظار بازیکن‌ها"],
  due: ["Your turn", "نوبت توست"],
  playing: ["Their turn", "نوبت حریف"],
  over: ["Finished", "تمام شد"],
  setAside: ["Set aside", "کنار گذاشته شد"],
  won: ["Won", "برد"],
  lost: ["Lost", "باخت"],
  shared: ["Shared win", "برد مشترک"],
  noWinner: ["No winner", "بدون برنده"],
  onDevice: ["On this device", "روی این دستگاه"],
  unreached: ["Needs a connection", "اینترنت لازم دارد"],
  against: ["Against", "حریف"],
  newTable: ["Your table", "میز تو"],
  showAll: ["Show all", "نمایش همه"],

  moveSeats: ["Play on another device", "بازی در دستگاه دیگر"],
  notLoaded: ["Your games didn't load.", "بازی‌هایت بارگذاری نشد."],
  notRefreshed: ["This list may be out of date.", "این فهرست شاید به‌روز نباشد."],
});
