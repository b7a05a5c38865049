import { bilingual, n } from "../../../app/bilingual";

export const words = bilingual({
  heading: ["Check the reading", "بررسی متن برگه"],
  resumeFile: ["Go on with the file that you opened", "ادامه با فایلی که باز کردی"],
  nothing: ["There is no text to read.", "متنی برای خواندن نیست."],
  understood: ["What was understood", "آنچه خوانده شد"],
  title: ["Title", "عنوان"],
  players: ["Players", "تعداد بازیکن"],
  hand: ["Your tiles", "کاشی‌های تو"],
  told: ["Your own answers", "پاسخ‌های خودت"],
  names: ["Names", "نام‌ها"],
  wrong: ["Wrong declarations", "حدس‌های نادرست"],
  answers: [
    (count: number) => `${n(count)} ${count === 1 ? "answer" : "answers"}`,
    (count: number) => `${n(count)} پاسخ`,
  ],
  ownAnswer: ["Your own answer; it fits your tiles", "پاسخ خودت؛ با کاشی‌هایت می‌خواند"],
  skipped: ["Not counted", "حساب نشد"],
  noAnswer: ["No opponent's answer here", "پاسخی از حریف در این خط نیست"],
  lines: ["Line by line", "خط‌به‌خط"],
  tapLine: ["Tap a line to change it.", "برای تغییر هر خط، رویش بزن."],
  line: [(number: number) => `Line ${n(number)}`, (number: number) => `خط ${n(number)}`],
  refused: [
    "One line can't be read. Mend it, or empty it to leave it out.",
    "یک خط خوانده نشد. درستش کن، یا خالی‌اش کن تا کنار گذاشته شود.",
  ],
  again: ["Read again", "دوباره بخوان"],
  whole: ["Edit the whole text", "ویرایش کل متن"],
  take: ["Take this sheet", "همین برگه را بساز"],
  others: [
    "It becomes a new sheet. Your other sheets stay as they are.",
    "برگه جدیدی ساخته می‌شود و برگه‌های دیگرت دست نمی‌خورند.",
  ],
  notKept: [
    "This browser won't keep the text, so don't reload the page.",
    "این مرورگر متن را نگه نمی‌دارد؛ صفحه را دوباره بارگذاری نکن.",
  ],
});
