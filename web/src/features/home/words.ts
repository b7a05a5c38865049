import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  tagline: ["Ask. Reason. Crack the code first.", "بپرس، استدلال کن، زودتر از همه رمز را بگو."],
  playBot: ["Play the computer", "بازی با ربات"],
  level: ["The bot's level", "سطح ربات"],
  playFriends: ["Play with friends", "بازی با دوستان"],
  companion: ["For the boxed game", "دستیار رومیزی"],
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
  waiting: ["Waiting for players", "در انتظار بازیکنان"],
  playing: ["Their turn", "نوبت حریف"],
  over: ["Finished", "تمام شد"],
  won: ["Won", "برد"],
  lost: ["Lost", "باخت"],
  drawn: ["Tied", "مساوی"],
  against: ["Against", "در برابر"],
  newTable: ["Your table", "میز تو"],
  showAll: ["Show all", "نمایش همه"],

  moveSeats: ["Move my games to another browser", "بردن بازی‌هایم به مرورگر دیگر"],
  notLoaded: ["Your games didn't load.", "بازی‌هایت بارگذاری نشد."],
  notRefreshed: ["This list may be out of date.", "این فهرست شاید به‌روز نباشد."],
});
