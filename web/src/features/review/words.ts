import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  openAdvice: [
    "Every finished game has a review, and its record can be downloaded there. Open such a record here.",
    "بعد از هر بازی می‌توانی فایلش را از صفحه مرور ذخیره کنی. آن فایل را اینجا باز کن.",
  ],
  openRecord: ["Open a record", "باز کردن فایل بازی"],
  working: ["Going through the moves…", "در حال بررسی حرکت‌ها…"],
  seatNumber: [(number: number) => `Seat ${n(number)}`, (number: number) => `نفر ${n(number)}`],
  seat: ["Look from this seat", "از دید این بازیکن"],
  chart: ["Codes left, move by move", "رمزهای ممکن، حرکت به حرکت"],
  race: ["The race: codes left", "رقابت: رمزهای ممکن هر بازیکن"],
  accuracy: [
    (figure: string | null) => (figure ? `Accuracy ${figure}%` : "Not judged"),
    (figure: string | null) => (figure ? `دقت ${figure}٪` : "بی‌ارزیابی"),
  ],
  codes: [
    (count: number) => `${n(count)} ${count === 1 ? "code" : "codes"}`,
    (count: number) => `${n(count)} رمز`,
  ],
  deciding: [
    (move: number) => `The deciding moment: move ${n(move)}`,
    (move: number) => `لحظه سرنوشت‌ساز: حرکت ${n(move)}`,
  ],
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
    (turn: number) => `در نوبت ${n(turn)} می‌توانستی رمز را کشف کنی`,
  ],
  knew: [
    (name: string, turn: number) => `${name} could have known the code on turn\u00a0${n(turn)}`,
    (name: string, turn: number) => `${name} در نوبت ${n(turn)} می‌توانست رمز را کشف کند`,
  ],
  from: ["From:", "از روی:"],
  better: ["Better:", "بهتر بود:"],
  unjudged: ["No move of this player's was judged.", "حرکتی از این بازیکن ارزیابی نشد."],
  flawless: ["No errors by this player.", "این بازیکن خطایی نداشت."],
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
  download: ["Download the record", "ذخیره فایل بازی"],
});

export const verdicts = bilingual({
  best: ["Best", "بهترین"],
  good: ["Good", "خوب"],
  gamble: ["Gamble", "ریسک"],
  inaccuracy: ["Inaccuracy", "حرکت ضعیف"],
  mistake: ["Mistake", "اشتباه"],
  blunder: ["Blunder", "اشتباه بزرگ"],
});
