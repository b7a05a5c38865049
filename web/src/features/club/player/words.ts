import { bilingual, n } from "../../../app/bilingual";

export const words = bilingual({
  join: ["Join the evening", "ورود به شب بازی"],
  joinAsPlayer: ["Play too", "خودم هم بازی می‌کنم"],
  late: [
    "Play has begun. You will have a table from the next round.",
    "بازی‌ها شروع شده‌اند. از دور بعد میز داری.",
  ],
  nameIsShown: [
    "Anyone with the evening's link sees your name in the standings.",
    "هر کس لینک این شب بازی را داشته باشد، نامت را در رده‌بندی می‌بیند.",
  ],
  welcome: [(name: string) => `You're in, ${name}`, (name: string) => `خوش آمدی ${name}`],
  roundDone: ["You have no more games this round", "در این دور بازی دیگری نداری"],
  lastMatch: ["You are out of the rounds after this one.", "در دورهای بعد نیستی."],
  awaitRound: ["Waiting for the next round", "در انتظار دور بعد"],
  keepOpen: [
    "Keep this page open. It takes you to your table when the round starts.",
    "این صفحه را باز نگه دار؛ دور که شروع شود، تو را سر میزت می‌برد.",
  ],
  keepOpenForBox: [
    "Keep this page open. It tells you where to sit when the round starts.",
    "این صفحه را باز نگه دار؛ دور که شروع شود، می‌گوید کجا بنشینی.",
  ],
  awaitEnd: ["Waiting for the final standings", "در انتظار رده‌بندی نهایی"],
  mayGoOn: [
    "That was the last planned round, unless the organiser adds one.",
    "این دورِ آخر بود، مگر اینکه برگزارکننده دوری اضافه کند.",
  ],
  tableReady: ["Your table is ready", "میزت آماده است"],
  playWith: [
    (names: string) => `You play with ${names}.`,
    (names: string) => `با ${names} بازی می‌کنی.`,
  ],
  toTable: ["Go to your table", "رفتن سر میز"],
  boxAt: [
    (table: number) => `Play with the box at table ${n(table)}`,
    (table: number) => `بازی رومیزی، سر میز ${n(table)}`,
  ],
  youStart: ["You start.", "تو شروع می‌کنی."],
  starts: [(name: string) => `${name} starts.`, (name: string) => `${name} شروع می‌کند.`],
  tellWinner: [
    "Afterwards, tell the organiser who won.",
    "بعد از بازی، برنده را به برگزارکننده بگو.",
  ],
  missing: ["Your table can't be opened", "میزت باز نمی‌شود"],
  askOrganiser: [
    "Ask the organiser, who can enter the result.",
    "به برگزارکننده بگو؛ می‌تواند نتیجه را ثبت کند.",
  ],
  bye: ["You sit this round out", "این دور استراحت داری"],
  byePoints: [
    (points: string) => `It gives you ${points}, once the first table has finished.`,
    (points: string) => `اولین میز که تمام شود، ${points} می‌گیری.`,
  ],
  withdrawn: ["You are out of the coming rounds", "در دورهای بعد نیستی"],
  markedAbsent: [
    "The organiser marked you as a no-show.",
    "برگزارکننده ثبت کرده که سر میز نیامده‌ای.",
  ],
  pointsStay: ["Your points stay in the standings.", "امتیازهایت در رده‌بندی می‌ماند."],
  comeBack: ["Play again from the next round", "از دور بعد بازی می‌کنم"],
  withdraw: ["Leave the evening", "کناره‌گیری از شب بازی"],
  withdrawWarning: [
    "You won't be given a table in later rounds. A match that has begun goes on, your points stay, and you can come back.",
    "در دورهای بعد میز نمی‌گیری. مسابقه‌ای که شروع شده ادامه دارد، امتیازهایت می‌ماند و می‌توانی برگردی.",
  ],
  yesWithdraw: ["Yes, leave", "بله، کنار می‌روم"],
  thanks: ["Thanks for playing", "ممنون که بازی کردی"],
  yourStanding: [
    (rank: number, all: number, points: string) => `Rank ${n(rank)} of ${n(all)}, with ${points}`,
    (rank: number, all: number, points: string) => `رتبه ${n(rank)} از ${n(all)}، با ${points}`,
  ],

  movedOn: [
    "The evening is no longer waiting for this game.",
    "شب بازی دیگر منتظر نتیجه این بازی نیست.",
  ],
  nextIn: [
    (seconds: number) => `Next game in ${n(seconds)} s`,
    (seconds: number) => `بازی بعد تا ${n(seconds)} ثانیه دیگر`,
  ],
  nextGame: ["Next game", "بازی بعد"],
  stay: ["Stay here", "اینجا می‌مانم"],
  toEvent: ["To the evening", "برگشت به شب بازی"],
  toPodium: ["See the podium", "دیدن برنده‌ها"],
});
