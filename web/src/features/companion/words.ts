import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  title: ["Companion", "دستیار بازی رومیزی"],
  about: [
    "A note sheet for the boxed game. It keeps the answers tidy, tells you your own, and can catch a wrong one.",
    "برگه یادداشتی برای بازی رومیزی: پاسخ‌ها را مرتب نگه می‌دارد، پاسخ خودت را می‌گوید و می‌تواند پاسخ اشتباه را پیدا کند.",
  ],
  newSheet: ["New sheet", "برگه جدید"],
  sheets: ["Your sheets", "برگه‌های تو"],
  entries: [
    (count: number) => `${n(count)} ${count === 1 ? "entry" : "entries"}`,
    (count: number) => `${n(count)} یادداشت`,
  ],
  opponent: [(number: number) => `Opponent ${n(number)}`, (number: number) => `حریف ${n(number)}`],
  opponentShort: [(number: number) => `Opp. ${n(number)}`, (number: number) => `حریف ${n(number)}`],
  start: ["Start the sheet", "شروع برگه"],
  save: ["Save", "ذخیره"],
  needTiles: [
    (count: number) => `Pick your ${n(count)} tiles.`,
    (count: number) => `${n(count)} کاشی خودت را انتخاب کن.`,
  ],
  handFull: [
    (count: number) => `That's ${n(count)} already. Tap one to take it off.`,
    (count: number) => `${n(count)} کاشی کامل است. اول یکی را بزن تا برداشته شود.`,
  ],
  sheetTitle: ["Title", "عنوان"],
  edit: ["Title, names and my tiles", "عنوان، نام‌ها و کاشی‌هایم"],
  delete: ["Delete this sheet", "پاک کردن این برگه"],
  reallyDelete: ["Yes, delete it", "بله، پاک کن"],
  noSheet: ["This browser has no such sheet.", "این برگه در این مرورگر نیست."],

  openText: ["Paste or open a sheet", "چسباندن یا باز کردن برگه"],
  asText: ["The sheet as text", "متن برگه"],
  readText: ["Read the text", "خواندن متن"],
  openFile: ["Open a file", "باز کردن فایل"],
  textLater: [
    "The text will be here when the connection returns.",
    "وقتی اتصال برقرار شود، متن برگه همین‌جا می‌آید.",
  ],
  copy: ["Copy", "کپی"],
  download: ["Save as a file", "ذخیره در فایل"],

  show: ["How much to show", "میزان راهنمایی"],
  sheet: ["Just the sheet", "فقط برگه"],
  warnings: ["Warnings", "با هشدار"],
  everything: ["Everything", "همه‌چیز"],
  empty: [
    "Tap a card below when it is asked.",
    "هر سؤالی که پرسیده شد، کارتش را از پایین انتخاب کن.",
  ],
  whichCard: ["Which card was asked?", "کدام کارت پرسیده شد؟"],
  where: ["Where is…", "کجاست؟"],
  yourAnswer: ["Your own answer:", "پاسخ خودت:"],
  answerOf: [(name: string) => `What did ${name} say?`, (name: string) => `${name} چه گفت؟`],
  slipped: ["That quick second tap wasn't counted.", "ضربه دوم خیلی سریع بود و ثبت نشد."],
  halfCard: [
    (card: string, names: string) => `“${card}” has no answer yet from ${names}.`,
    (card: string, names: string) => `پاسخ ${names} به «${card}» هنوز وارد نشده.`,
  ],
  halfWrong: ["Your wrong declaration isn't saved yet.", "حدس نادرستت هنوز ذخیره نشده."],
  halfSetUp: [
    "Your change to the title, names or tiles isn't saved yet.",
    "تغییر عنوان، نام‌ها یا کاشی‌هایت هنوز ذخیره نشده.",
  ],
  goOn: ["Go on", "ادامه"],
  discard: ["Discard", "بی‌خیال"],
  skip: ["Didn't answer", "پاسخ نداد"],
  unchanged: ["Leave it as it is", "همین بماند"],
  remove: ["Remove this answer", "حذف این پاسخ"],
  add: ["add an answer", "افزودن پاسخ"],
  addWrong: ["I declared and was wrong", "حدسم نادرست بود"],
  removeWrong: ["Remove", "حذف"],
  wrongCode: ["Your wrong declaration", "حدس نادرست تو"],
  offline: [
    "Saved here. The check will follow when the connection returns.",
    "همین‌جا ذخیره شد. وقتی اتصال برقرار شود، بررسی می‌شود.",
  ],
  notKept: [
    "This browser won't keep the sheet. Save it as text before you leave.",
    "این مرورگر برگه را نگه نمی‌دارد. پیش از رفتن، متنش را ذخیره کن.",
  ],

  fits: ["All the answers fit together.", "همه پاسخ‌ها با هم می‌خوانند."],
  clash: ["These answers can't all be true.", "این پاسخ‌ها با هم نمی‌خوانند."],
  oneOf: ["One of these could be to blame:", "شاید اشکال از یکی از این‌ها باشد:"],
  several: [
    "No single answer is to blame: at least two are wrong, or your own tiles are.",
    "اشکال فقط از یک پاسخ نیست: دست‌کم دو پاسخ اشتباه است، یا کاشی‌های خودت درست وارد نشده.",
  ],
  couldBe: ["could have been", "شاید این بوده"],
  wasRight: ["could have been right", "شاید درست بوده"],

  codes: ["Codes left", "رمزهای ممکن"],
  andMore: [(count: number) => `and ${n(count)} more`, (count: number) => `و ${n(count)} رمز دیگر`],
  best: ["What to ask", "چه بپرسم؟"],
  faceUp: [
    "Tap the cards that lie face up, to rank only those.",
    "کارت‌های روی میز را بزن تا فقط همان‌ها مقایسه شوند.",
  ],
  byChance: ["Ranked by your chance to win.", "به ترتیب شانس بردت."],
  byInformation: [
    "Ranked by what each card tells. Winning chances need all the face-up cards, and every turn so far.",
    "به ترتیب اطلاعاتی که هر کارت می‌دهد. برای دیدن شانس برد، همه کارت‌های روی میز و همه نوبت‌های قبلی لازم است.",
  ],
  told: [
    "Tap the questions that your opponent asked you.",
    "سؤال‌هایی را که حریف از تو پرسیده بزن.",
  ],
  wins: [(chance: string) => `wins ${chance}`, (chance: string) => `شانس برد ${chance}`],
  declareNow: ["One code is left. Declare it!", "فقط یک رمز مانده. اعلامش کن!"],
  declareInstead: ["Better to declare:", "بهتر است اعلام کنی:"],
  leaves: [(count: string) => `leaves about ${count}`, (count: string) => `حدود ${count} می‌ماند`],

  audit: ["After the game: who misanswered?", "بعد از بازی: چه کسی اشتباه پاسخ داد؟"],
  tilesOf: [(name: string) => `${name}'s tiles`, (name: string) => `کاشی‌های ${name}`],
  ownTiles: ["your own tiles", "کاشی‌های خودت"],
  overdrawn: [
    (tile: string, copies: number, hands: string) =>
      `${tile} is among ${hands}, but the box has only ${copies === 1 ? "one" : "two"}.`,
    (tile: string, copies: number, hands: string) =>
      `${tile} در ${hands} آمده، ولی جعبه فقط ${copies === 1 ? "یکی" : "دو تا"} از آن دارد.`,
  ],
  truth: ["the truth was", "درستش این بود"],
  allTrue: [
    "Every answer from the tiles that you entered was true.",
    "با این کاشی‌ها، همه پاسخ‌ها درست بوده‌اند.",
  ],
});
