import { bilingual, n } from "../../../app/bilingual";

export const words = bilingual({
  title: ["A sheet to print", "برگه برای چاپ"],
  print: ["Print", "چاپ"],
  about: [
    "One page for each player. It fits A4 and Letter, and needs only black ink.",
    "برای هر بازیکن یک صفحه. روی کاغذ A4 و Letter جا می‌شود و چاپ سیاه‌وسفید کافی است.",
  ],
  elsewhere: [
    "If no print window opened, open this address in another browser.",
    "اگر پنجره چاپ باز نشد، این نشانی را در مرورگر دیگری باز کن.",
  ],
  address: ["This page's address", "نشانی این صفحه"],
  copy: ["Copy the address", "کپی نشانی"],
  heading: [
    (players: number) => `Note sheet for ${n(players)} players`,
    (players: number) => `برگه یادداشت بازی ${n(players)}نفره`,
  ],
  name: ["Name", "نام"],
  date: ["Date", "تاریخ"],
  card: ["Question", "سؤال"],
  me: ["Me", "من"],
  mine: ["My tiles", "کاشی‌های من"],
  center: ["The center code", "رمز مرکزی"],
  rival: ["My opponent's code", "رمز حریف"],
  tiles: ["Cross out the tiles that can't be in it", "کاشی‌هایی را که در آن نیستند خط بزن"],
  notes: ["Notes", "یادداشت"],
});
