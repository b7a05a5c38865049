import { bilingual } from "../../../app/bilingual";

export const words = bilingual({
  pitch: ["The whole game, in your pocket", "همه‌چیز در جیب خودت"],
  firstText: [
    "Here the game runs on your own device. Download it once, and it works with no internet too.",
    "اینجا بازی روی دستگاه خودت اجرا می‌شود. یک بار دانلودش کن تا بدون اینترنت هم کار کند.",
  ],
  bots: ["All four bots", "هر چهار ربات"],
  onePhone: ["Friends on one phone", "دوستان با یک گوشی"],
  coach: ["Lessons and reviews", "آموزش و مرور بازی"],
  puzzles: ["Puzzles and companion", "معماها و دستیار"],
  checking: ["Checking this browser…", "در حال بررسی مرورگر…"],
  download: [(size: string) => `Download ${size}`, (size: string) => `دانلود ${size}`],
  resume: ["Resume", "ادامه دانلود"],
  pause: ["Pause", "توقف"],
  paused: ["Paused", "متوقف شده"],
  resumes: [
    "After a cut, it goes on from where it stopped.",
    "اگر اتصال قطع شود، دانلود از همان‌جا ادامه پیدا می‌کند.",
  ],
  ready: ["Ready with no internet", "بدون اینترنت هم آماده است"],
  readyText: [
    "Games against bots and on one phone are now played on this device, online or not.",
    "از حالا بازی با ربات و بازی با یک گوشی، با اینترنت یا بدون آن، روی همین دستگاه اجرا می‌شود.",
  ],
  pageUnkept: [
    "The download is here, but the page itself isn't stored yet. Stay online a little longer.",
    "دانلود تمام شده، اما خود صفحه هنوز ذخیره نشده است. کمی دیگر آنلاین بمان.",
  ],
  play: ["Go and play", "برویم سراغ بازی"],

  quota: [
    "This device has no room for the download. Free some space, and try again.",
    "دستگاه برای این دانلود جا ندارد. کمی جا باز کن و دوباره امتحان کن.",
  ],
  damaged: [
    "The download arrived damaged, so it wasn't used. Try again, on another network if you can.",
    "فایل دانلودشده خراب بود و استفاده نشد. دوباره امتحان کن؛ اگر می‌شود، با اینترنتی دیگر.",
  ],
  gone: [
    "The browser has cleared the download, or the site has a newer one. Download it again.",
    "مرورگر فایل‌های دانلودشده را پاک کرده، یا سایت نسخه جدیدتری دارد. دوباره دانلود کن.",
  ],

  notHere: ["Offline play can't work here", "اینجا بدون اینترنت نمی‌شود بازی کرد"],
  insecure: [
    "Browsers keep a game for offline play only from an https:// address, and this one is plain http://. Open Ramz at an https:// address, or ask whoever runs it for one.",
    "مرورگرها بازی را فقط از نشانی امن (HTTPS) نگه می‌دارند و این نشانی امن نیست. برنامه را با نشانی امن باز کن، یا چنین نشانی‌ای را از میزبان بخواه.",
  ],
  "old-browser": [
    "This browser is too old to run the game by itself. Update it, or open this address in a current Chrome, Firefox or Safari.",
    "این مرورگر قدیمی است و نمی‌تواند بازی را خودش اجرا کند. به‌روزش کن، یا این نشانی را در نسخه جدید کروم، فایرفاکس یا سافاری باز کن.",
  ],
  "in-app": [
    "This is another app's browser, which may forget the game at any time. Choose “Open in browser” in its menu, or copy this address into Chrome or Safari.",
    "این مرورگرِ داخل یک برنامه دیگر است و هر لحظه ممکن است بازی را فراموش کند. از منوی آن «باز کردن در مرورگر» را بزن، یا این نشانی را در کروم یا سافاری باز کن.",
  ],
  "no-storage": [
    "This browser won't let Ramz store the game. Leave private browsing, or allow this site to keep data.",
    "این مرورگر اجازه ذخیره بازی را نمی‌دهد. از حالت ناشناس بیرون بیا، یا به این سایت اجازه ذخیره داده بده.",
  ],
  serverPlays: [
    "Online, everything works here as usual.",
    "تا وقتی آنلاینی، همه‌چیز همین‌جا مثل همیشه کار می‌کند.",
  ],
  address: ["This site's address", "نشانی این سایت"],
  copyAddress: ["Copy the address", "کپی نشانی"],
  anyway: [(size: string) => `Play online: ${size}`, (size: string) => `بازی آنلاین: ${size}`],
  anywayText: [
    "You can still play while online, but each visit may download the game again.",
    "تا وقتی آنلاینی می‌توانی بازی کنی، اما ممکن است بازی هر بار دوباره دانلود شود.",
  ],

  storage: ["On this device", "روی این دستگاه"],
  used: ["Space used", "فضای مصرف‌شده"],
  persistent: [
    "The browser has promised not to clear it by itself.",
    "مرورگر قول داده که خودش آن را پاک نکند.",
  ],
  evictable: [
    "The browser may clear it when space runs short. Installing Ramz helps, and a saved file is safest.",
    "اگر جا کم بیاید، ممکن است مرورگر آن را پاک کند. نصب برنامه کمک می‌کند و فایل پشتیبان از همه مطمئن‌تر است.",
  ],
  askToKeep: ["Ask the browser to keep it", "از مرورگر بخواه نگهش دارد"],
  refused: ["The browser said no, for now.", "مرورگر فعلاً قبول نکرد."],
  updateFailed: [
    "A new version didn't arrive whole. This one goes on working, and the update is tried again.",
    "نسخه جدید کامل دانلود نشد. همین نسخه کار می‌کند و به‌روزرسانی دوباره امتحان می‌شود.",
  ],
  remove: ["Remove the download", "حذف فایل‌های دانلودشده"],
  removeText: [
    "Your games, notes and streak stay. Games on this device wait until you download again.",
    "بازی‌ها، یادداشت‌ها و معماهایت می‌مانند. بازی‌های روی این دستگاه تا دانلود دوباره منتظر می‌مانند.",
  ],
  yesRemove: ["Yes, remove", "بله، حذف کن"],
  notRemoved: ["The browser didn't remove the download.", "مرورگر فایل‌ها را حذف نکرد."],

  iPhoneSteps: [
    "In Safari, tap Share, and then Add to Home Screen.",
    "در سافاری دکمه اشتراک‌گذاری (Share) و بعد Add\u00a0to\u00a0Home\u00a0Screen را بزن.",
  ],
  iPhoneStorage: [
    "On an iPhone the installed app has its own storage. Install first and download there; a saved file carries your games over.",
    "در آیفون، برنامه نصب‌شده حافظه جداگانه دارد. اول نصب کن و همان‌جا دانلود کن؛ بازی‌هایت را با فایل پشتیبان ببر.",
  ],
  menuSteps: [
    "If it isn't there yet, look for Install or Add to Home screen in the browser's menu.",
    "اگر هنوز نصبش نکرده‌ای، در منوی مرورگر «نصب» یا «افزودن به صفحه اصلی» را بزن.",
  ],
  licences: ["Licences", "مجوزها"],
  licencesText: [
    "Ramz is built with this free software. The texts are in English, as their authors wrote them.",
    "این برنامه با نرم‌افزارهای آزاد زیر ساخته شده است. متن مجوزها به همان انگلیسی اصلی است.",
  ],
  page: ["The page", "صفحه بازی"],
  font: ["The font", "قلم"],
  engine: ["The offline download", "بخش بدون اینترنت"],
});
