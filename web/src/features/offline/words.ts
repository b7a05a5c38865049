import { bilingual, n } from "../../app/bilingual";
import { digits } from "../../app/settings";

const tenths = (bytes: number) =>
  n((bytes / 1e6).toFixed(1)).replace(".", digits.value === "fa" ? "٫" : ".");

/** The few words that the first page needs. The rest come with their screens. */
export const words = bilingual({
  title: ["Play offline", "بازی بدون اینترنت"],
  size: [(bytes: number) => `${tenths(bytes)} MB`, (bytes: number) => `${tenths(bytes)} مگابایت`],
  progress: [
    (stored: number, total: number) => `${tenths(stored)} of ${tenths(total)} MB`,
    (stored: number, total: number) => `${tenths(stored)} از ${tenths(total)} مگابایت`,
  ],
  offer: ["Take Ramz with you", "بازی را همراهت ببر"],
  offerText: [
    (size: string) => `One download of ${size}, and you can play with no internet.`,
    (size: string) => `یک بار ${size} دانلود کن و بدون اینترنت بازی کن.`,
  ],
  offerElsewhere: [
    "Ramz can play with no internet, but not from here.",
    "بدون اینترنت هم می‌شود بازی کرد، اما نه از اینجا.",
  ],
  first: ["One download first", "اول یک دانلود"],
  why: ["See why", "چرا؟"],
  download: ["Download", "دانلود"],
  notNow: ["Not now", "فعلاً نه"],
  downloading: ["Downloading", "در حال دانلود"],
  waiting: ["Waiting for a connection", "در انتظار اتصال"],
  stopped: ["Offline play has a problem", "بازی بدون اینترنت به مشکل خورد"],
  installTitle: ["On your home screen", "روی صفحه اصلی گوشی"],
  installText: ["Open Ramz with one tap, like any app.", "مثل هر برنامه دیگری، با یک لمس بازش کن."],
  install: ["Install", "نصب"],
  how: ["See how", "چطور؟"],
  updateWaits: [
    "A new version is ready. It starts by itself on the home page, between games.",
    "نسخه جدید آماده است و بین دو بازی، در صفحه اول خودش اجرا می‌شود.",
  ],
  noServer: [
    "The server can't be reached. Playing with other people comes back by itself.",
    "اتصال به سرور برقرار نیست. هر وقت وصل شود، بازی با دیگران خودش برمی‌گردد.",
  ],
  serverElsewhere: [
    "Playing with people on other phones needs a Ramz server, and this site has none.",
    "بازی با دوستان روی چند گوشی سرور می‌خواهد و این سایت سرور ندارد.",
  ],
  toServer: ["Play with friends online", "بازی آنلاین با دوستان"],
});
