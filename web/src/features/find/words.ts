import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  title: ["Find a game", "پیدا کردن حریف"],
  ratedDuel: ["A rated duel", "بازی دونفره امتیازی"],
  terms: [
    "Against a person, never a bot.\nThree minutes a move, and no hints.",
    "حریفت آدم است، نه ربات.\nهر نوبت سه دقیقه، بدون راهنمایی.",
  ],
  start: ["Find a rival", "حریف پیدا کن"],
  another: ["Find another rival", "یک حریف دیگر پیدا کن"],
  stop: ["Stop looking", "لغو جست‌وجو"],
  looking: ["Looking for a rival…", "در جست‌وجوی حریف…"],
  leaving: ["Leaving the queue…", "در حال خروج از صف…"],
  notConnected: ["The search is waiting for the server…", "جست‌وجو منتظر اتصال به سرور است…"],
  willLapse: [
    "Your place lapses by itself in a few seconds.",
    "جایت در صف تا چند ثانیه دیگر خودبه‌خود آزاد می‌شود.",
  ],
  others: [
    (count: number) =>
      count
        ? `${n(count)} other ${count === 1 ? "person is" : "people are"} waiting.`
        : "Nobody else is waiting right now.",
    (count: number) => (count ? `${n(count)} نفر دیگر در صف است.` : "الان کس دیگری در صف نیست."),
  ],
  found: ["A rival is waiting for you!", "حریف پیدا شد و منتظر توست!"],
  toGame: ["Go to the game", "برو سر میز"],
  haveGame: ["Your rated game is on.", "بازی امتیازی‌ات در جریان است."],
  tooLate: [
    "A rival was found just before you stopped, and is waiting for you.",
    "درست پیش از لغو جست‌وجو، حریف پیدا شد و منتظر توست.",
  ],
  searchOver: ["The search has ended. See why", "جست‌وجو تمام شد؛ دلیلش را ببین"],
  asleep: [
    "The search stopped while this page was closed or asleep.",
    "وقتی این صفحه بسته یا غیرفعال بود، جست‌وجو متوقف شد.",
  ],
  ended: [
    "A rival was found, but the game ended before you opened it here.",
    "حریف پیدا شد، ولی بازی پیش از آنکه اینجا بازش کنی تمام شد.",
  ],
  missed: [
    (count: number) => `You didn't start ${count === 1 ? "a game" : `${n(count)} games`} in time.`,
    (count: number) => `${count === 1 ? "یک" : n(count)} بازی را به‌موقع شروع نکردی.`,
  ],
  missWarning: [
    "If it happens again, you will wait longer for a rival.",
    "اگر تکرار شود، باید بیشتر منتظر حریف بمانی.",
  ],
  paused: [
    (time: string) => `You can be paired again in ${time}.`,
    (time: string) => `برای همین، تا ${time} دیگر حریفی برایت پیدا نمی‌شود.`,
  ],
  meanwhile: ["Meanwhile, and still in the queue", "تا حریف پیدا شود، بدون خروج از صف"],
  playBot: ["Play a bot", "بازی با ربات"],
  leaderboard: ["Leaderboard", "جدول رده‌بندی"],
  yourRating: ["Your rating", "امتیاز تو"],
  inviteFriend: ["Play with friends", "بازی با دوستان"],

  moveOrOff: [
    "Rated game. Move in time, or it is called off.",
    "بازی امتیازی است. اگر به‌موقع شروع نکنی، لغو می‌شود.",
  ],
  rivalOrOff: [
    "Rated game. It is called off if your rival doesn't start.",
    "بازی امتیازی است. اگر حریف شروع نکند، لغو می‌شود.",
  ],
  calledOff: ["Game called off", "بازی لغو شد"],
  youMissed: ["You didn't make your first move in time.", "حرکت اولت را به‌موقع انجام ندادی."],
  theyMissed: [
    (name: string) => `${name} didn't make a first move in time.`,
    (name: string) => `${name} حرکت اولش را به‌موقع انجام نداد.`,
  ],
  unrated: ["No rating has changed.", "امتیاز کسی تغییر نکرد."],

  openTables: ["Open tables, not rated", "میزهای باز، بدون امتیاز"],
  noTables: ["No table is open right now.", "الان هیچ میزی باز نیست."],
  hostTable: ["Open a table for anyone", "ساختن میز برای همه"],
  players: [
    (all: number, bots: number) =>
      `${n(all)} players${bots ? ` (${n(bots)} ${bots === 1 ? "bot" : "bots"})` : ""}`,
    (all: number, bots: number) => `${n(all)} بازیکن${bots ? ` (${n(bots)} ربات)` : ""}`,
  ],
  noClock: ["no clock", "زمان نامحدود"],
  help: [
    (level: string) => `help: ${level.toLowerCase()}`,
    (level: string) => `یادداشت خودکار: ${level}`,
  ],
  comma: [", ", "، "],
  seats: [
    (count: number) => `${n(count)} ${count === 1 ? "seat" : "seats"}`,
    (count: number) => `${n(count)} صندلی`,
  ],
  yours: ["Your table", "میز تو"],
  letAnyoneJoin: ["Let anyone join", "ورود برای همه آزاد باشد"],
  publicHint: [
    "Strangers see your name and this table under Find a game, while you keep its page open.",
    "تا وقتی صفحه میز باز است، همه نام و میزت را در «پیدا کردن حریف» می‌بینند.",
  ],
});
