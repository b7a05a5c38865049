import { bilingual, n } from "./bilingual";

export const words = bilingual({
  table: ["The table", "میز بازی"],
  menu: ["Menu", "منو"],
  yourTurn: ["Your turn", "نوبت توست"],
  turnOf: [(name: string) => `${name}'s turn`, (name: string) => `نوبت ${name}`],
  gameOver: ["Game over", "پایان بازی"],
  players: ["Players", "بازیکن‌ها"],
  isOut: ["out", "خارج شده"],
  wasRight: ["right", "درست گفته"],
  cardsLeft: [
    (count: number) => `${n(count)} ${count === 1 ? "card" : "cards"} left`,
    (count: number) => `${n(count)} کارت مانده`,
  ],
  lastCard: [
    "This is the last card: once it is answered, the game ends with no winner.",
    "این آخرین کارت است؛ با پاسخ آن، بازی بدون برنده تمام می‌شود.",
  ],

  sheet: ["Note sheet", "برگه یادداشت"],
  codeOf: [(name: string) => `${name}'s code`, (name: string) => `رمز ${name}`],
  center: ["Center", "مرکز"],
  centerCode: ["Center code", "رمز مرکزی"],
  undo: ["Undo", "برگردان"],
  clear: ["Clear", "پاک کن"],
  blank: ["no marks", "بدون یادداشت"],
  maybe: ["Maybe", "شاید"],
  sure: ["Sure", "قطعی"],
  colors: ["Colors", "رنگ‌ها"],
  position: [(letter: string) => `Position ${letter}`, (letter: string) => `جایگاه ${letter}`],
  crossed: ["crossed out", "خط خورده"],
  crossOut: ["Cross out tiles", "خط زدن کاشی‌ها"],
  answers: ["Answers so far", "پاسخ‌های تا اینجا"],
  question: ["Question", "سؤال"],
  notAsked: ["not asked", "پرسیده نشده"],
  noAnswers: ["Answers will appear here.", "پاسخ‌ها اینجا نوشته می‌شود."],
  firstAdvice: [
    "Tap a card to ask. Tap a slot above to take notes.",
    "برای پرسیدن، یک کارت را بزن. برای یادداشت، یکی از خانه‌های بالا را.",
  ],

  cards: ["Question cards", "کارت‌های سؤال"],
  ask: ["Ask", "بپرس"],
  askFor: [(number: string) => `Ask for ${number}`, (number: string) => `${number} را بپرس`],
  youAnswerToo: ["You answer this one too.", "خودت هم پاسخ می‌دهی."],
  waitForTurn: ["You can do this on your turn.", "در نوبت خودت می‌توانی این کار را بکنی."],
  yourTiles: ["Your tiles", "کاشی‌های تو"],

  declare: ["Declare", "اعلام رمز"],
  declareThis: ["Declare it", "اعلام کن"],
  yourCode: ["The code to declare", "رمزی که اعلام می‌کنی"],
  pickTiles: [
    (count: number) => `Pick ${n(count)} more`,
    (count: number) => `${n(count)} کاشی دیگر انتخاب کن`,
  ],
  allTiles: ["All tiles", "همه کاشی‌ها"],
  rowFull: ["The row is full. Take a tile out first.", "ردیف پر است. اول یک کاشی را بردار."],
  ownTile: [
    (tile: string) => `${tile} is in your own hand.`,
    (tile: string) => `${tile} دست خودت است.`,
  ],
  tried: ["You have already tried this code.", "این رمز را قبلاً امتحان کرده‌ای."],
  oneTry: ["You only get one try. Sure?", "فقط یک بار می‌توانی رمز را اعلام کنی. مطمئنی؟"],
  yesDeclare: ["Yes, declare", "بله، اعلام کن"],
  pass: ["Pass", "می‌گذرم"],
  lastTurn: ["Last chance to share the win", "آخرین فرصت برای تساوی"],
  lastTurnAdvice: [
    "Someone has named the code. Declare it too, or pass.",
    "یک نفر رمز را درست گفته. تو هم رمز را اعلام کن، یا بگذر.",
  ],
  lastRound: ["Last round", "دور آخر"],
  lastRoundAdvice: ["Someone has named the code.", "یک نفر رمز را درست گفته."],
  youWereRight: [
    "You were right! The others have one last turn.",
    "درست گفتی! بقیه یک نوبت آخر دارند.",
  ],
  youAreOut: [
    "You are out, but your tiles still answer.",
    "از رقابت خارج شدی، ولی پاسخ‌هایت همچنان اعلام می‌شود.",
  ],
  sending: ["Sending…", "در حال فرستادن…"],

  right: ["right", "درست"],
  wrong: ["wrong", "نادرست"],
  secret: ["a secret declaration", "اعلام مخفی رمز"],
  declared: ["declaration", "اعلام رمز"],
  passed: ["pass", "گذشتن از نوبت"],
  resigned: ["resigned", "تسلیم"],

  resign: ["Resign", "تسلیم"],
  yesResign: ["Yes, resign", "بله، تسلیم"],
});

export const endWords = bilingual({
  youWon: ["You won!", "بردی!"],
  won: [(name: string) => `${name} won`, (name: string) => `${name} برد`],
  shared: [(names: string) => `Shared win: ${names}`, (names: string) => `برد مشترک: ${names}`],
  noWinner: ["No winner", "بدون برنده"],
  namedIn: [
    (turns: number) => `The code was named on turn ${n(turns)}.`,
    (turns: number) => `رمز در نوبت ${n(turns)} پیدا شد.`,
  ],
  youResigned: ["You resigned.", "تسلیم شدی."],
  resigned: [(name: string) => `${name} resigned.`, (name: string) => `${name} تسلیم شد.`],
  "all-out": ["Everyone is out.", "همه از رقابت خارج شدند."],
  "no-cards": ["No question cards are left.", "کارت‌های سؤال تمام شد."],
  "move-limit": ["The game reached its limit of moves.", "بازی به سقف تعداد حرکت‌ها رسید."],
  rematch: ["Rematch", "یک دست دیگر"],
  wantsRematch: [
    (name: string) => `${name} wants a rematch.`,
    (name: string) => `${name} یک دست دیگر می‌خواهد.`,
  ],
});
