import { bilingual, n } from "../../../app/bilingual";

export const words = bilingual({
  invitation: ["The code and link for guests", "کد و لینک ورود مهمان‌ها"],
  guestName: ["Someone with no phone", "کسی که گوشی ندارد"],
  guestHint: [
    "Their games are played with the box, and you enter who won.",
    "با کاشی‌های واقعی بازی می‌کند و برنده را تو ثبت می‌کنی.",
  ],
  needGuestName: ["Type their name first.", "اول نامش را بنویس."],
  add: ["Add", "افزودن"],
  noPhone: ["no phone", "بدون گوشی"],
  fromNextRound: ["from the next round", "از دور بعد"],
  edit: [(name: string) => `Change ${name}`, (name: string) => `ویرایش ${name}`],
  name: ["Name", "نام"],
  rename: ["Save the name", "ثبت نام جدید"],
  withdraw: ["Withdraw from later rounds", "کنار گذاشتن از دورهای بعد"],
  withdrawHint: [
    "Their points stay, and a match that has begun goes on. You can bring them back.",
    "امتیازهایش می‌ماند و مسابقه‌ای که شروع شده ادامه دارد. می‌توانی او را برگردانی.",
  ],
  bringBack: ["Bring back for the next round", "برگرداندن برای دور بعد"],

  startRound: [
    (round: number) => `Start round ${n(round)}`,
    (round: number) => `شروع دور ${n(round)}`,
  ],
  extraRound: ["Play one more round", "یک دور اضافه"],
  tooFew: ["A round needs at least two players.", "هر دور دست‌کم دو بازیکن می‌خواهد."],
  lateIsFine: ["Latecomers can join in any later round.", "هر کس دیر برسد، از دور بعد بازی می‌کند."],
  allPlayed: [
    "The planned rounds are played. End the evening to show the podium.",
    "دورهای برنامه‌ریزی‌شده تمام شد. برای دیدن برنده‌ها، شب بازی را تمام کن.",
  ],
  tablesLeft: [
    (count: number) => `Tables still playing: ${n(count)}`,
    (count: number) => `${n(count)} میز هنوز در حال بازی است`,
  ],
  whichRound: ["Round to show", "نمایش دور"],

  waiting: ["after the first game", "بعد از بازی اول"],
  playing: ["being played", "در جریان"],
  box: ["with the box", "با بازی رومیزی"],
  missing: ["its table can't be opened", "میزش باز نمی‌شود"],
  unplayed: ["not played", "انجام نشد"],
  won: [(names: string) => `won by ${names}`, (names: string) => `برنده: ${names}`],
  nobodyWon: ["no winner", "بدون برنده"],
  entered: ["entered by you", "ثبت دستی"],
  byNoShow: ["by a no-show", "به‌خاطر نیامدن"],
  watch: ["Watch", "تماشا"],
  whoWon: ["Who won?", "ثبت برنده"],
  correct: ["Correct", "اصلاح"],
  asItStands: [(result: string) => `Now: ${result}`, (result: string) => `نتیجه فعلی – ${result}`],
  winners: ["Who won", "برنده"],
  nobody: ["Nobody", "هیچ‌کس"],
  severalHint: ["Tick more than one for a shared win.", "برای برد مشترک چند نفر را علامت بزن."],
  needWinner: ["Tick who won, or Nobody.", "برنده یا «هیچ‌کس» را علامت بزن."],
  outranks: [
    "What you enter here counts in place of the result on the phones.",
    "آنچه اینجا ثبت کنی، به‌جای نتیجه روی گوشی‌ها حساب می‌شود.",
  ],
  pairingsStay: [
    "The standings change; rounds that are already paired don't.",
    "رده‌بندی عوض می‌شود، ولی دورهایی که چیده شده‌اند همان می‌مانند.",
  ],
  saveResult: ["Save the result", "ثبت نتیجه"],
  takeBack: ["Take the entered result back", "پس گرفتن نتیجه ثبت‌شده"],
  trouble: [
    (table: number) => `No-shows and the box, table ${n(table)}`,
    (table: number) => `نیامدن و بازی رومیزی، میز ${n(table)}`,
  ],
  whoIsAbsent: ["Who didn't come", "چه کسی نیامده"],
  absentHint: [
    "They lose this table's unfinished games and are withdrawn. Untick to take that back.",
    "بازی‌های ناتمام این میز را می‌بازد و از دورهای بعد کنار می‌رود. برای پس گرفتن، علامت را بردار.",
  ],
  saveAbsent: ["Save the no-shows", "ثبت نیامده‌ها"],
  toBox: ["Move this table to the box", "بردن این میز به بازی رومیزی"],
  toBoxHint: [
    "For a flat battery, say. An unfinished game on the phones then doesn't count.",
    "مثلاً وقتی شارژ گوشی تمام شده. بازی ناتمامِ روی گوشی‌ها دیگر حساب نمی‌شود.",
  ],
  toPhones: ["Move this table to phones", "بردن این میز به گوشی‌ها"],

  end: ["End the evening", "پایان شب بازی"],
  endWarning: [
    "No round can follow. Results can still be corrected.",
    "بعد از این نمی‌شود دور دیگری شروع کرد. نتیجه‌ها را همچنان می‌توانی اصلاح کنی.",
  ],
  unfinished: ["Unfinished games won't count.", "بازی‌های ناتمام حساب نمی‌شوند."],
  yesEnd: ["Yes, end it", "بله، تمام شود"],
  csv: ["Download the standings (CSV)", "دریافت رده‌بندی (CSV)"],
});
