import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  thinking: ["Thinking…", "دارم فکر می‌کنم…"],
  showMe: ["Show me", "نشانم بده"],
  gotIt: ["Got it", "فهمیدم"],
  writeDown: ["Write it down", "یادداشت کن"],
  rubOut: ["Rub it out", "پاکش کن"],
  whichCard: ["Which card?", "کدام کارت؟"],
  anyTile: ["any tile", "هر کاشی‌ای"],
  ruledOut: ["ruled out", "رد شده"],

  skip: ["Skip", "رد شو"],
  next: ["Next", "بعدی"],
  progress: ["The lesson's progress", "پیشرفت درس"],
  notQuite: ["Not quite.", "نه، دوباره."],
  centerLesson: ["Next: three players", "بعدی: بازی سه‌نفره"],
  playForReal: ["Go and play", "برویم بازی"],
});

export const puzzleWords = bilingual({
  about: [
    "Your tiles and a few answers: just enough to name the code.",
    "کاشی‌های تو و چند پاسخ؛ درست به اندازه‌ای که رمز پیدا شود.",
  ],
  easy: ["A gentle start", "برای شروع"],
  medium: ["Answers that only work together", "پاسخ‌هایی که فقط با هم گره را باز می‌کند"],
  hard: ["Three players, and the center code", "سه بازیکن و رمز مرکزی"],
  solved: ["Solved", "حل شد"],
  streak: [
    (days: number) => `Streak: ${n(days)} ${days === 1 ? "day" : "days"}`,
    (days: number) => `${n(days)} روز پیاپی`,
  ],
  practice: ["Practice", "تمرین"],
  endless: [
    "A new puzzle each time, as many as you like.",
    "هر بار یک معمای تازه، هر چند تا که بخواهی.",
  ],
  nameCode: ["Just one code fits. Declare it.", "فقط یک رمز جور درمی‌آید. اعلامش کن."],
  nameCenter: [
    "Just one center code fits. Declare it.",
    "فقط یک رمز مرکزی جور درمی‌آید. اعلامش کن.",
  ],
  breaks: [
    (count: number) => `doesn't fit the marked ${count === 1 ? "answer" : "answers"}.`,
    (count: number) => `با ${count === 1 ? "پاسخ" : "پاسخ‌های"} علامت‌خورده جور نیست.`,
  ],
  ownTile: ["needs a tile that you hold.", "کاشی‌ای دارد که دست خودت است."],
  cracked: ["Cracked!", "رمز باز شد!"],
  tally: [
    (tries: number, hints: number) =>
      `On try ${n(tries)}, with ${hints ? n(hints) : "no"} ${hints === 1 ? "hint" : "hints"}.`,
    (tries: number, hints: number) =>
      `با ${n(tries)} بار اعلام و ${hints ? `${n(hints)} راهنمایی` : "بدون راهنمایی"}.`,
  ],
  result: ["Your result", "نتیجه تو"],
  copyResult: ["Copy the result", "کپی نتیجه"],
  another: ["Another one", "یکی دیگر"],
  todays: ["Today's puzzles", "معماهای امروز"],
});

export const reviewWords = bilingual({
  openAdvice: [
    "Every finished game has a review, and its record can be downloaded there. Open such a record here.",
    "هر بازیِ تمام‌شده یک مرور دارد که می‌شود سابقه بازی را از آن ذخیره کرد. چنین فایلی را اینجا باز کن.",
  ],
  openRecord: ["Open a record", "باز کردن سابقه بازی"],
  working: ["Going through the moves…", "در حال بررسی حرکت‌ها…"],
  seatNumber: [(number: number) => `Seat ${n(number)}`, (number: number) => `نفر ${n(number)}`],
  seat: ["Look from this seat", "نگاه از این صندلی"],
  chart: ["Codes left, move by move", "رمزهای باقی‌مانده، حرکت به حرکت"],
  step: [
    (step: number, last: number) =>
      step ? `Move ${n(step)} of ${n(last)}` : "Step through the game",
    (step: number, last: number) => (step ? `حرکت ${n(step)} از ${n(last)}` : "قدم‌به‌قدم جلو برو"),
  ],
  turn: [(turn: number) => `turn ${n(turn)}`, (turn: number) => `نوبت ${n(turn)}`],
  earlier: ["Previous move", "حرکت قبل"],
  later: ["Next move", "حرکت بعد"],
  youKnew: [
    (turn: number) => `You could have known the code on turn\u00a0${n(turn)}`,
    (turn: number) => `در نوبت ${n(turn)} می‌توانستی رمز را بدانی`,
  ],
  knew: [
    (name: string, turn: number) => `${name} could have known the code on turn\u00a0${n(turn)}`,
    (name: string, turn: number) => `${name} در نوبت ${n(turn)} می‌توانست رمز را بداند`,
  ],
  from: ["From:", "از روی:"],
  better: ["Better:", "بهتر بود:"],
  flawless: ["No errors in this game.", "در این بازی خطایی نبود."],
  retryWorst: [
    (turn: number) => `Retry the worst turn (${n(turn)})`,
    (turn: number) => `بدترین نوبت (${n(turn)}) را دوباره بازی کن`,
  ],
  retryThis: ["Retry this turn", "این نوبت را دوباره بازی کن"],
  findBetter: ["Find the best move", "بهترین حرکت را پیدا کن"],
  verdict: ["The verdict", "ارزیابی"],
  tryAnother: ["Try another", "یک حرکت دیگر"],
  done: ["Done", "تمام"],
  backToReview: ["Back to the review", "برگشت به مرور"],
  link: ["Link to this review", "لینک این مرور"],
  copyLink: ["Copy the link", "کپی لینک"],
  download: ["Download the record", "ذخیره سابقه بازی"],
});

export const verdicts = bilingual({
  best: ["Best", "بهترین"],
  good: ["Good", "خوب"],
  gamble: ["Gamble", "ریسک"],
  inaccuracy: ["Inaccuracy", "بی‌دقتی"],
  mistake: ["Mistake", "اشتباه"],
  blunder: ["Blunder", "اشتباه بزرگ"],
});
