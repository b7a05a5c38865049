import { bilingual, n } from "./bilingual";

export const words = bilingual({
  tagline: ["Ask. Reason. Crack the code first.", "بپرس، استدلال کن، زودتر از همه رمز را بگو."],
  playBot: ["Play the computer", "بازی با ربات"],
  level: ["The bot's level", "سطح ربات"],
  playFriends: ["Play with friends", "بازی با دوستان"],
  playFriendsHint: ["2 to 4 players, people or bots", "۲ تا ۴ نفر، آدم یا ربات"],
  unofficial: [
    "An unofficial edition of Break the Code, a game by Ryohei Kurahashi.",
    "نسخه غیررسمی بازی «دی کد»، ساخته ریوهی کوراهاشی.",
  ],

  newTable: ["New table", "میز جدید"],
  playerCount: ["Players", "تعداد بازیکن"],
  aimTwo: ["Name your opponent's code.", "رمز حریف را پیدا کن."],
  aimMore: ["Name the center code, in one try.", "رمز مرکزی را پیدا کن؛ فقط یک فرصت داری."],
  seat: [
    (number: number) => `Player ${n(number)}: a friend or a bot`,
    (number: number) => `بازیکن ${n(number)}: دوست یا ربات`,
  ],
  friend: ["Friend", "دوست"],
  bot: [(level: string) => `${level} bot`, (level: string) => `ربات ${level}`],
  rules: ["Rule set", "قانون برد"],
  "first-wins": ["First wins", "اولی می‌برد"],
  "equal-turns": ["Equal turns", "نوبت برابر"],
  "first-wins-hint": [
    "The first right declaration wins, as in the Persian rulebook.",
    "اولین اعلام درست برنده است؛ مثل دفترچه فارسی.",
  ],
  "equal-turns-hint": [
    "If the starter is right, the other has one last turn to tie.",
    "اگر آغازکننده درست بگوید، حریف یک نوبت برای تساوی دارد.",
  ],
  start: ["Start the game", "شروع بازی"],
  openTable: ["Open the table", "ساختن میز"],
  needName: ["Type a name, so that the others know you.", "نامت را بنویس تا بقیه تو را بشناسند."],

  waiting: ["Waiting for players", "در انتظار بازیکنان"],
  invitedBy: [
    (name: string) => `${name} invites you to play`,
    (name: string) => `${name} تو را به بازی دعوت کرده`,
  ],
  join: ["Take a seat", "نشستن سر میز"],
  openSeat: ["Open seat", "صندلی خالی"],
  host: ["host", "میزبان"],
  notReady: ["not here yet", "هنوز نیامده"],
  ready: ["I'm ready", "آماده‌ام"],
  inviteLink: ["Invite link", "لینک دعوت"],
  copyInvite: ["Copy invite link", "کپی لینک دعوت"],
  qr: ["The invite link as a QR code", "کد QR لینک دعوت"],
  localOnly: [
    "This link opens only on this computer. To let in friends on your network, start Ramz with the command below. Your table is kept.",
    "این لینک فقط روی همین رایانه باز می‌شود. برای اینکه دوستانت از همین شبکه وصل شوند، رمز را با دستور زیر دوباره اجرا کن. میزت سر جایش می‌ماند.",
  ],
});
