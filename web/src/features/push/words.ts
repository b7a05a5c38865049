import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  switch: ["Notifications when Ramz is closed", "اعلان وقتی رمز بسته است"],
  turningOn: ["Turning notifications on…", "در حال روشن کردن اعلان…"],
  yes: ["Notify me", "خبرم کن"],
  no: ["No notifications", "اعلان نمی‌خواهم"],
  elsewhere: ["Your move at another table", "سر میز دیگری نوبت توست"],
  against: [(names: string) => `With ${names}`, (names: string) => `با ${names}`],
  more: [(count: string) => `and ${count} more`, (count: string) => `و ${count} میز دیگر`],
});

export const offers = bilingual({
  turn: ["Want to know when it's your move?", "نوبتت که شد خبرت کنیم؟"],
  match: [
    "Waiting in another tab? We can tell you of a rival.",
    "در صفحه دیگری منتظر می‌مانی؟ حریف که پیدا شد خبرت می‌کنیم.",
  ],
  round: ["Want to know when a round begins?", "دور تازه که شروع شد خبرت کنیم؟"],
});

export const obstacles = bilingual({
  staticSite: [
    "This copy of Ramz has no server to send notifications.",
    "این نسخه رمز سروری ندارد که اعلان بفرستد.",
  ],
  insecure: [
    "Browsers allow notifications only at an https address.",
    "مرورگرها فقط در نشانی امن (https) اجازه اعلان می‌دهند.",
  ],
  notInstalled: [
    "On an iPhone, first tap Share, then Add to Home Screen, and open Ramz from there.",
    "در آیفون، اول رمز را از دکمه هم‌رسانی به صفحه اصلی اضافه کن و از همان‌جا بازش کن.",
  ],
  unsupported: ["This browser can't receive notifications.", "این مرورگر نمی‌تواند اعلان بگیرد."],
  denied: [
    "Notifications are blocked for this site. Allow them in the browser's settings.",
    "اعلان برای این سایت بسته است. در تنظیمات مرورگر اجازه‌اش را بده.",
  ],
  unanswered: [
    "The browser needs your permission for notifications.",
    "مرورگر برای اعلان اجازه تو را می‌خواهد.",
  ],
  serverOff: ["This server sends no notifications.", "این سرور اعلان نمی‌فرستد."],
  notReady: [
    "Ramz isn't stored in this browser yet. Try again in a moment.",
    "رمز هنوز در این مرورگر ذخیره نشده. کمی بعد دوباره امتحان کن.",
  ],
  unreachable: [
    "The browser's notification service can't be reached; it may be filtered. Keep Ramz open to hear of your turns.",
    "سرویس اعلان مرورگر در دسترس نیست؛ شاید فیلتر باشد. رمز را باز بگذار تا از نوبتت باخبر شوی.",
  ],
});
