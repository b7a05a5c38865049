import { bilingual, isolate, n } from "../../app/bilingual";

export const words = bilingual({
  yourDevices: ["Your devices", "دستگاه‌هایت"],
  thisDevice: ["This device", "همین دستگاه"],
  aBrowser: ["A browser", "یک مرورگر"],
  lastSeen: [(day: string) => `Last seen ${day}`, (day: string) => `آخرین بازدید: ${day}`],
  addedAt: [(time: string) => `Added ${time}`, (time: string) => `اضافه شده در ${time}`],
  otherAdded: ["The other device is added.", "دستگاه دیگرت اضافه شد."],
  remove: ["Remove", "حذف"],
  removeNamed: [(name: string) => `Remove ${name}`, (name: string) => `حذف ${name}`],
  removing: [
    "That device will no longer see or play your games. You keep them all.",
    "آن دستگاه دیگر بازی‌هایت را نمی‌بیند و نمی‌تواند بازی کند. همه بازی‌ها برای خودت می‌مانند.",
  ],
  endsCode: [
    "The recovery code that it made stops working too. Make a new one afterwards.",
    "کد بازیابی‌ای که با آن ساخته‌ای هم از کار می‌افتد. بعدش کد جدید بساز.",
  ],

  addDevice: ["Add a device", "افزودن دستگاه"],
  qr: ["QR code of the device link", "کد QR لینک دستگاه"],
  deviceLink: ["Device link", "لینک دستگاه"],
  copyLink: ["Copy link", "کپی لینک"],
  linkAdvice: [
    (minutes: number) =>
      `Scan it on your other device, or paste the link into “Join a table” there. It works once, within ${n(minutes)} min.`,
    (minutes: number) =>
      `آن را با دستگاه دیگرت اسکن کن، یا لینک را همان‌جا در «ورود با شماره میز» بگذار. فقط یک بار و تا ${n(minutes)} دقیقه دیگر کار می‌کند.`,
  ],
  linkWarning: [
    "This is not an invitation. Whoever opens it sees your tiles.",
    "این لینک برای دعوت نیست! هر کس بازش کند کاشی‌هایت را می‌بیند.",
  ],
  localOnly: [
    "This link opens only on this computer.",
    "این لینک فقط روی همین کامپیوتر باز می‌شود.",
  ],
  linkExpired: [
    "The link has expired. Close this and make a new one.",
    "مهلت لینک تمام شد. این را ببند و لینک جدید بساز.",
  ],

  addThis: ["Add this device", "افزودن این دستگاه"],
  linkOrCode: ["Recovery code or device link", "کد بازیابی یا لینک دستگاه"],
  addAdvice: [
    "This device and your others become one player, with the games of all of them.",
    "این دستگاه و دستگاه‌های دیگرت یک بازیکن می‌شوند و بازی‌های همه‌شان یک‌جا می‌آید.",
  ],
  addWarning: [
    "Go on only if you made this link or code yourself. Whoever made it will see your games and your tiles.",
    "فقط وقتی ادامه بده که این لینک یا کد را خودت ساخته باشی. سازنده‌اش بازی‌ها و کاشی‌هایت را خواهد دید.",
  ],
  added: [
    (name: string | null) =>
      `This device is added${name ? `, ${isolate(name)}` : ""}. Your games are on Home.`,
    (name: string | null) =>
      `${name ? `${isolate(name)}، ` : ""}این دستگاه اضافه شد. بازی‌هایت در صفحه اول است.`,
  ],

  recoveryCode: ["Recovery code", "کد بازیابی"],
  codeAdvice: [
    "If you lose your phone, or a browser forgets you, this code brings your games back.",
    "اگر گوشی‌ات گم شود یا مرورگر فراموشت کند، این کد بازی‌هایت را برمی‌گرداند.",
  ],
  codeMade: [
    (day: string) => `You made a code on ${day}, and it still works.`,
    (day: string) => `${day} کدی ساخته‌ای که هنوز کار می‌کند.`,
  ],
  makeCode: ["Make a recovery code", "ساختن کد بازیابی"],
  replaceCode: ["Make a new code", "ساختن کد جدید"],
  replace: ["Replace it", "جایگزین کن"],
  replacing: ["The code that you have stops working.", "کدی که الان داری از کار می‌افتد."],
  haveCode: ["I have a code or a link", "کد یا لینک دارم"],
  writeDown: [
    "Write it down now, row by row from the left: it isn't shown again. Whoever has it can play as you.",
    "همین حالا آن را سطر به سطر و از چپ یادداشت کن؛ دوباره نشان داده نمی‌شود. هر کس آن را داشته باشد می‌تواند جای تو بازی کند.",
  ],
  copyCode: ["Copy code", "کپی کد"],

  yourData: ["Your data", "داده‌هایت"],
  download: ["Download my data", "دانلود داده‌هایم"],
  downloadHolds: [
    "One file with your games, notes and results on this server. It has no tiles of a running game.",
    "یک فایل با بازی‌ها، یادداشت‌ها و نتیجه‌هایت در این سرور. کاشی‌های بازی‌های ناتمام در آن نیست.",
  ],
  saveFile: ["Save the file", "ذخیره فایل"],
  downloadLink: ["Link to your data", "لینک داده‌هایت"],
  downloadElsewhere: [
    (minutes: number) =>
      `If nothing is saved, open this private link in another browser within ${n(minutes)} min.`,
    (minutes: number) =>
      `اگر چیزی ذخیره نشد، این لینک خصوصی را تا ${n(minutes)} دقیقه دیگر در مرورگر دیگری باز کن.`,
  ],
  deleteMe: ["Delete me", "حذف من"],
  deleteForGood: ["Delete for good", "حذف همیشگی"],
  deleting: [
    [
      "You resign your running games and leave waiting rooms.",
      "Your rating, results, streak and games with bots are erased from the server. All your devices are signed out.",
      "Other people keep the games they played with you, without your name.",
      "This browser forgets your name and puzzles. Its settings and offline games stay.",
      "This can't be undone.",
    ],
    [
      "در بازی‌های ناتمامت تسلیم می‌شوی و از میزهای در انتظار بیرون می‌روی.",
      "امتیاز، نتیجه‌ها، روزهای پیاپی و بازی‌هایت با ربات‌ها از سرور پاک می‌شود و همه دستگاه‌هایت خارج می‌شوند.",
      "بازی‌هایی که دیگران با تو کرده‌اند برایشان می‌ماند، ولی بدون نام تو.",
      "این مرورگر نام و معماهایت را فراموش می‌کند. تنظیمات و بازی‌های آفلاینش می‌مانند.",
      "این کار برگشت ندارد.",
    ],
  ],
  deleted: [
    "You have been deleted. If you play again, it is as a new player.",
    "حذف شدی. اگر دوباره بازی کنی، بازیکن جدیدی خواهی بود.",
  ],

  privateLink: ["Private link", "لینک خصوصی"],
  moveHere: ["Move my games here", "انتقال بازی‌هایم به اینجا"],
  moveQuestion: [
    "This private link moves its games into this browser. The browser that made it loses them; the games already here stay.",
    "این لینک خصوصی، بازی‌هایش را به این مرورگر می‌آورد. مرورگر قبلی دیگر آن‌ها را ندارد و بازی‌های همین مرورگر هم سر جایشان می‌مانند.",
  ],
  sameBrowser: [
    "This link belongs to this browser: your games are already here.",
    "این لینک مال همین مرورگر است و بازی‌هایت همین‌جاست.",
  ],
  brokenLink: [
    "This private link is cut short. Copy it again, whole.",
    "این لینک خصوصی ناقص است. دوباره کاملش را کپی کن.",
  ],
  moved: [
    (count: number) =>
      count
        ? `Games moved here: ${n(count)}. The link is now used up.`
        : "No games were moved. A private link is used up once it has moved them.",
    (count: number) =>
      count
        ? `${n(count)} بازی به اینجا آمد. این لینک دیگر کار نمی‌کند.`
        : "هیچ بازی‌ای منتقل نشد. هر لینک خصوصی فقط یک بار کار می‌کند.",
  ],
  leftBehind: [
    (count: number) =>
      `Left where they were, since this browser has another seat in them: ${n(count)}.`,
    (count: number) => `${n(count)} بازی سر جایش ماند، چون این مرورگر در آن صندلی دیگری دارد.`,
  ],
});
