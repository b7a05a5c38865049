import { bilingual, n } from "../app/bilingual";

export const words = bilingual({
  table: ["The table", "میز بازی"],
  menu: ["Menu", "منو"],
  yourTurn: ["Your turn", "نوبت توست"],
  turnOf: [(name: string) => `${name}'s turn`, (name: string) => `نوبت ${name}`],
  gameOver: ["Game over", "پایان بازی"],
  players: ["Players", "بازیکن‌ها"],
  cardsLeft: [
    (count: number) => `${n(count)} ${count === 1 ? "card" : "cards"} left`,
    (count: number) => `${n(count)} کارت مانده`,
  ],
  cardsUnit: [(count: number): string => (count === 1 ? "card" : "cards"), () => "کارت"],
  lastCard: ["The last card: if you ask it, nobody wins.", "کارت آخر است؛ اگر بپرسی، کسی نمی‌برد."],

  centerCode: ["Center code", "رمز مرکزی"],
  timedOut: ["time ran out", "وقت تمام شد"],

  cards: ["Question cards", "کارت‌های سؤال"],
  ask: ["Ask", "بپرس"],
  askFor: [(number: string) => `Ask ${number}`, (number: string) => `${number} را بپرس`],
  youAnswerToo: ["You answer this one too.", "خودت هم پاسخ می‌دهی."],
  waitForTurn: ["Wait for your turn.", "صبر کن تا نوبتت شود."],
  yourTiles: ["Your tiles", "کاشی‌های تو"],

  declare: ["Declare", "اعلام رمز"],
  pass: ["Pass", "گذشتن"],
  passLoses: ["If you pass, you can't win.", "اگر بگذری، دیگر برنده نمی‌شوی."],
  yesPass: ["Yes, pass", "بله، می‌گذرم"],
  lastTurn: ["Last chance to share the win", "آخرین فرصت برای شریک شدن در برد"],
  lastTurnAdvice: [
    "Someone has named the code. Declare it too, or pass.",
    "یک نفر رمز را کشف کرده. تو هم رمز را اعلام کن، یا بگذر.",
  ],
  lastRound: ["Last round", "دور آخر"],
  lastRoundAdvice: ["Someone has named the code.", "یک نفر رمز را کشف کرده."],
  youWereRight: [
    "You were right! The others have one last turn.",
    "درست گفتی! بقیه یک نوبت آخر دارند.",
  ],
  youAreOut: [
    "You are out, but your tiles still answer.",
    "از رقابت خارج شدی، ولی همچنان به سؤال‌ها پاسخ می‌دهی.",
  ],
  sending: ["Sending…", "در حال فرستادن…"],

  right: ["right", "درست"],
  wrong: ["wrong", "نادرست"],
  secret: ["a secret declaration", "اعلام مخفی رمز"],
  declared: ["declaration", "اعلام رمز"],
  passed: ["pass", "گذشتن از نوبت"],
  resigned: ["resigned", "تسلیم"],

  resign: ["Resign", "تسلیم"],
  yesResign: ["Yes, resign", "بله، تسلیم می‌شوم"],
});
