import { bilingual } from "./bilingual";

export const common = bilingual({
  ramz: ["Ramz", "رمز"],
  home: ["Home", "خانه"],
  back: ["Back", "برگشت"],
  close: ["Close", "بستن"],
  cancel: ["Cancel", "انصراف"],
  retry: ["Try again", "دوباره امتحان کن"],
  loading: ["Loading…", "در حال بارگذاری…"],
  unreachable: [
    "The server can't be reached. Check your connection and try again.",
    "اتصال به سرور برقرار نشد. اتصالت را بررسی کن و دوباره امتحان کن.",
  ],
  notLoaded: ["This part of the game didn't load.", "این بخش بازی بارگذاری نشد."],
  busy: ["The server is busy. Trying again…", "سرور شلوغ است؛ در حال تلاش دوباره…"],
  retrying: ["Trying again…", "در حال تلاش دوباره…"],
  hint: ["Hint", "راهنمایی"],
  review: ["Review", "مرور بازی"],
  reconnecting: ["Connection lost, reconnecting…", "اتصال قطع شد؛ در حال اتصال دوباره…"],
  connected: ["connected", "آنلاین"],
  away: ["away", "آفلاین"],
  noPage: ["There is nothing at this address.", "در این نشانی چیزی نیست."],
  howToPlay: ["How to play", "روش بازی"],
  onePhone: ["Share one phone", "بازی با یک گوشی"],
  joinTable: ["Join a table", "ورود با شماره میز"],
  puzzle: ["Daily puzzle", "معمای روز"],
  guidedGame: ["Learn by playing", "بازی آموزشی"],
  playerCount: ["Players", "تعداد بازیکن"],
  help: ["Help on the sheet", "یادداشت خودکار"],
  devices: ["Devices and data", "دستگاه‌ها و داده‌ها"],
  signedOut: [
    "This device was removed, its player was deleted, or its games were moved. It goes on as a new player.",
    "این دستگاه یا بازیکنش حذف شده، یا بازی‌هایش به دستگاه دیگری رفته است. از این به بعد بازیکن جدیدی است.",
  ],
  settings: ["Settings", "تنظیمات"],
  copied: ["Copied", "کپی شد"],
  copyFailed: ["Select the text and copy it yourself.", "متن را انتخاب کن و خودت کپی کن."],
  share: ["Share", "اشتراک‌گذاری"],
  shareFailed: ["Sharing failed", "اشتراک‌گذاری نشد"],
  you: ["You", "تو"],
  player: ["Player", "بازیکن"],
  formerPlayer: ["Former player", "بازیکن سابق"],
  yourName: ["Your name", "نام تو"],
  needName: ["Type a name, so that the others know you.", "نامت را بنویس تا بقیه تو را بشناسند."],
  b: ["black", "مشکی"],
  w: ["white", "سفید"],
  g: ["green", "سبز"],
  hiddenTile: ["hidden tile", "کاشی پنهان"],
});

export const helpNames = bilingual({
  paper: ["Paper", "خاموش"],
  facts: ["Facts", "ساده"],
  full: ["Full", "کامل"],
});

export const helpHints = bilingual({
  paper: [
    "You take all the notes yourself, as on paper.",
    "مثل بازی رومیزی، خودت یادداشت برمی‌داری.",
  ],
  facts: [
    "Your own tiles, and what each answer says outright, are noted for you.",
    "کاشی‌های خودت و نتیجه‌های مستقیم هر پاسخ، خودکار یادداشت می‌شوند.",
  ],
  full: [
    "Your sheet shows by itself which tiles are still possible.",
    "برگه خودش نشان می‌دهد در هر جایگاه چه کاشی‌هایی هنوز ممکن است.",
  ],
});

export const levelNames = bilingual({
  easy: ["Easy", "آسان"],
  medium: ["Medium", "متوسط"],
  hard: ["Hard", "سخت"],
  expert: ["Expert", "استاد"],
});

// The bots are birds, with the hoopoe, their guide in Attar's poem, at the top. A table may have
// three of one level.
const flocks = bilingual({
  easy: ["Sparrow Finch Wren", "گنجشک سهره الیکایی"],
  medium: ["Parrot Dove Myna", "طوطی قمری مینا"],
  hard: ["Falcon Eagle Kite", "شاهین عقاب زغن"],
  expert: ["Hoopoe Homa Simurgh", "هدهد هما سیمرغ"],
});

export const botName = (level: Level, nth = 0): string => flocks[level].split(" ")[nth] ?? "";

export type Level = keyof typeof levelNames;
