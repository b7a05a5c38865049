import { bilingual, n } from "../../app/bilingual";

const games = (count: number, kind = "") => `${n(count)} ${kind}game${count === 1 ? "" : "s"}`;

export const words = bilingual({
  profile: ["Your profile", "کارنامه تو"],
  devices: ["Your devices and data", "دستگاه‌ها و داده‌هایت"],
  onlyHere: [
    "Your rating and accuracy need the server. The rest is what this browser knows.",
    "امتیاز و دقتت روی سرور است. بقیه را همین مرورگر نگه داشته است.",
  ],

  rating: ["Rating", "امتیاز"],
  ratingCurve: ["Your rating after each rated game", "امتیازت بعد از هر بازی امتیازی"],
  ratedGames: [
    (count: number) => games(count, "rated "),
    (count: number) => `${n(count)} بازی امتیازی`,
  ],
  noRatedGames: [
    "Everyone starts here. Rated duels move it up or down.",
    "همه از اینجا شروع می‌کنند. با بازی‌های امتیازی بالا و پایین می‌رود.",
  ],
  settling: ["Provisional: it settles as you play.", "موقت است و با بازی بیشتر جا می‌افتد."],
  playRated: ["Rated game", "بازی امتیازی"],
  fromTo: [
    (first: string, last: string) => `from ${first} to ${last}`,
    (first: string, last: string) => `از ${first} به ${last}`,
  ],
  atFirst: ["At first", "در آغاز"],
  asTable: ["Show as a table", "نمایش در جدول"],
  game: ["Game", "بازی"],

  ladder: ["The ladder of birds", "نردبان پرنده‌ها"],
  outOf: [
    (some: number, all: number) => `${n(some)} of ${n(all)}`,
    (some: number, all: number) => `${n(some)} از ${n(all)}`,
  ],
  aboutLadder: [
    "Win against each bird, from the Sparrow up to the Simurgh. Tap one to play it.",
    "از گنجشک تا سیمرغ، پرنده‌ها را یکی‌یکی شکست بده. روی هر کدام بزنی، بازی شروع می‌شود.",
  ],
  allBeaten: [
    "You have reached the Simurgh, and beaten all twelve.",
    "به سیمرغ رسیدی و هر دوازده پرنده را شکست دادی.",
  ],
  // By the bird's place in its level.
  players: [
    ["2 players", "3 players", "4 players"],
    ["دونفره", "سه‌نفره", "چهارنفره"],
  ],
  beaten: ["beaten", "شکستش داده‌ای"],
  next: ["next to beat", "حریف بعدی"],
  ahead: ["not beaten yet", "هنوز شکستش نداده‌ای"],
  playNext: [(bird: string) => `Play the ${bird}`, (bird: string) => `بازی با ${bird}`],

  results: ["Results", "نتیجه‌ها"],
  noResults: [
    "Your wins and losses will show here after your first game.",
    "بعد از اولین بازی، برد و باخت‌هایت اینجا می‌آید.",
  ],
  people: ["People", "بازیکن‌های دیگر"],
  ratedOnes: ["Of those, rated", "فقط امتیازی‌ها"],
  bots: [(level: string) => `${level} bots`, (level: string) => `ربات ${level}`],
  latestGames: ["Latest games", "آخرین بازی‌ها"],
  playedOffline: ["played on a device", "روی دستگاه"],
  leftOut: [
    (count: number) => `${games(count)} couldn't be sent, and will stay on this device.`,
    (count: number) => `${n(count)} بازی فرستاده نشد و روی همین دستگاه می‌ماند.`,
  ],

  accuracy: ["Accuracy", "دقت"],
  accuracyCurve: ["Your accuracy in each reviewed game", "دقتت در هر بازی مرورشده"],
  onAverage: [(share: string) => `${share} on average`, (share: string) => `میانگین ${share}`],
  aboutAccuracy: [
    "How close your moves came to the best ones, whoever won.",
    "نشان می‌دهد حرکت‌هایت چقدر به بهترین حرکت نزدیک بوده‌اند، چه برده باشی و چه باخته.",
  ],
  noAccuracy: [
    "Play a game, and see here how close your moves came to the best ones.",
    "یک بازی بکن تا اینجا ببینی حرکت‌هایت چقدر به بهترین حرکت نزدیک بوده‌اند.",
  ],
  reviewing: [
    (count: number) => `Reviewing ${games(count)}…`,
    (count: number) => `در حال مرور ${n(count)} بازی…`,
  ],

  calendar: ["Puzzle calendar", "تقویم معماها"],
  streak: ["Streak", "روز پشت‌سرهم"],
  longestStreak: ["Longest", "رکورد"],
  daysSolved: ["Days in all", "کل روزها"],
  noDays: [
    "Solve one of a day's puzzles on that day, and it lights up here.",
    "هر روز که یکی از معماهای همان روز را حل کنی، اینجا طلایی می‌شود.",
  ],
  monthBefore: ["The month before", "ماه قبل"],
  monthAfter: ["The month after", "ماه بعد"],
  solved: ["solved", "حل شده"],
  solveToday: ["Solve today's puzzle", "حل معمای امروز"],

  leaderboard: ["Leaderboard", "جدول رده‌بندی"],
  rank: ["Rank", "رتبه"],
  games: ["Games", "بازی"],
  nobodyYet: [
    "Nobody is listed yet. One rated game and your consent would put you first.",
    "هنوز کسی در جدول نیست. با یک بازی امتیازی و اجازه خودت، نفر اول می‌شوی.",
  ],
  beFirst: [
    "Nobody is listed yet. Agree below, and you are first.",
    "هنوز کسی در جدول نیست. اگر در پایین صفحه اجازه بدهی، نفر اول می‌شوی.",
  ],
  onlyYouSee: ["Only you see the last row.", "ردیف آخر را فقط خودت می‌بینی."],
  aboutProvisional: [
    "* A provisional rating, which ranks below the settled ones.",
    "* امتیاز موقت است و بعد از امتیازهای جاافتاده می‌آید.",
  ],
  turnedOff: [
    "The host of this server has turned the leaderboard off.",
    "مدیر این سرور جدول رده‌بندی را خاموش کرده است.",
  ],
  listing: ["You on the leaderboard", "تو در جدول رده‌بندی"],
  publicName: ["Public name", "نام عمومی"],
  consent: ["Show my name and rating to everyone", "نام و امتیازم را همه ببینند"],
  save: ["Save", "ذخیره"],
  unlisted: ["You aren't listed, unless you choose to be.", "تا خودت نخواهی، نامت در جدول نمی‌آید."],
  unlistedAs: [
    (name: string) => `Your public name is ${name}. You aren't listed.`,
    (name: string) => `نام عمومی‌ات ${name} است و در جدول نمی‌آید.`,
  ],
  listedAs: [
    (name: string) => `You have agreed to be listed as ${name}.`,
    (name: string) => `اجازه داده‌ای با نام ${name} در جدول بیایی.`,
  ],
  listedLater: [
    (name: string) => `After your first rated game, you can be listed as ${name}.`,
    (name: string) => `بعد از اولین بازی امتیازی، می‌توانی با نام ${name} در جدول بیایی.`,
  ],
  nameHidden: [
    "The host has hidden this name. Choose another to be listed.",
    "مدیر سرور این نام را پنهان کرده است. برای آمدن در جدول، نام دیگری انتخاب کن.",
  ],
});
