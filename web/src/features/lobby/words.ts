import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  newTable: ["New table", "میز جدید"],
  aimTwo: ["Name your opponent's code.", "رمز حریف را کشف کن."],
  aimMore: ["Name the center code, in one try.", "رمز مرکزی را کشف کن؛ فقط یک فرصت داری."],
  seat: [
    (number: number) => `Player ${n(number)}: a friend or a bot`,
    (number: number) => `بازیکن ${n(number)}: دوست یا ربات`,
  ],
  friend: ["Friend", "دوست"],
  bot: [(level: string) => `${level} bot`, (level: string) => `ربات ${level}`],
  guestBot: ["Guest bot", "ربات مهمان"],
  rules: ["Rule set", "شرط برد"],
  "first-wins": ["First wins", "اولین حدس درست"],
  "equal-turns": ["Equal turns", "نوبت برابر"],
  "first-wins-hint": [
    "Whoever names the code first wins.",
    "هر کس زودتر رمز را درست بگوید برنده است.",
  ],
  "equal-turns-hint": [
    "If whoever started names the code first, the other has one last turn to share the win.",
    "اگر نفر اول رمز را کشف کند، نفر دوم یک نوبت فرصت دارد تا در برد شریک شود.",
  ],
  playerNumber: [
    (number: number) => `Player ${n(number)}`,
    (number: number) => `بازیکن ${n(number)}`,
  ],
  nameOf: [
    (number: number) => `Name of player ${n(number)}`,
    (number: number) => `نام بازیکن ${n(number)}`,
  ],
  more: ["Clock and rule set", "زمان نوبت و شرط برد"],
  clock: ["Time for a move", "زمان هر نوبت"],
  noClock: ["No clock", "نامحدود"],
  60: ["1 minute", "یک دقیقه"],
  180: ["3 minutes", "سه دقیقه"],
  86400: ["A day", "یک روز"],
  clockHint: [
    "When it runs out, a random question is asked for you. The third time in a row, you resign.",
    "اگر وقت تمام شود، بازی به‌جای تو یک سؤال تصادفی می‌پرسد. اگر سه بار پشت‌سرهم تکرار شود، تسلیم حساب می‌شوی.",
  ],
  start: ["Start the game", "شروع بازی"],
  openTable: ["Open the table", "ساختن میز"],

  waiting: ["Waiting for players", "در انتظار بازیکن‌ها"],
  invitedBy: [
    (name: string) => `${name} invites you to play`,
    (name: string) => `${name} تو را به بازی دعوت کرده`,
  ],
  openedBy: [
    (name: string) => `${name} is looking for players`,
    (name: string) => `${name} دنبال هم‌بازی می‌گردد`,
  ],
  listed: [
    "Anyone may join. The table shows under Find a game while its host keeps this page open.",
    "ورود برای همه آزاد است. تا وقتی میزبان این صفحه را باز نگه دارد، میز در «پیدا کردن حریف» دیده می‌شود.",
  ],
  pitchTwo: [
    "Ask questions, and work out your rival's five hidden tiles before they work out yours.",
    "هر نفر پنج کاشی پنهان دارد. سؤال بپرس و زودتر از حریف، کاشی‌هایش را کشف کن.",
  ],
  pitchMore: [
    "Ask about the others' tiles, and be the first to work out the ones hidden in the center.",
    "از کاشی‌های بقیه سؤال بپرس و زودتر از همه، کاشی‌های پنهانِ وسط میز را کشف کن.",
  ],
  learnFirst: ["Learn it first, in three minutes", "اول در سه دقیقه یاد بگیر"],
  hostIsTold: ["Your host will see that you're on your way.", "میزبان باخبر می‌شود که در راهی."],
  guestLearning: [
    "A guest is taking the three-minute lesson first.",
    "یک مهمان آمده و دارد آموزش سه‌دقیقه‌ای را می‌گذراند.",
  ],
  oneTry: [
    "Everyone has one try at naming the code.",
    "هر کس فقط یک بار می‌تواند رمز را اعلام کند.",
  ],
  noHurry: ["There is no time limit.", "محدودیت زمانی ندارد."],
  timeForMove: [
    (time: string) => `${time} for each move.`,
    (time: string) => `برای هر نوبت ${time} وقت داری.`,
  ],
  join: ["Take a seat", "نشستن سر میز"],
  openSeat: ["Open seat", "صندلی خالی"],
  host: ["host", "میزبان"],
  notReady: ["not here yet", "هنوز نیامده"],
  ready: ["I'm ready", "آماده‌ام"],
  addBot: [(level: string) => `Add bot (${level})`, (level: string) => `افزودن ربات (${level})`],
  freeSeat: ["Free the seat", "خالی کردن صندلی"],
  leave: ["Leave the table", "ترک میز"],
  closeTable: ["Close the table", "بستن میز"],
  withdrawOffer: ["Withdraw the offer", "پس گرفتن پیشنهاد"],
  declineOffer: ["Decline the rematch", "رد کردن بازی بعدی"],
  seatGivenUp: [
    "Not everyone from the last game is playing on, so a seat is free.",
    "همه بازیکن‌های بازی قبل ادامه نمی‌دهند و صندلی خالی مانده است.",
  ],
  unrated: ["This rematch is not rated.", "این بازی امتیازی نیست."],
  number: ["Table number", "شماره میز"],
  numberOrLink: ["Table number or link", "شماره یا لینک میز"],
  numberHint: [
    "The host sees the table's six digits under the invite link. A device link or a recovery code works here too.",
    "میزبان شماره شش‌رقمی میز را زیر لینک دعوت می‌بیند. لینک دستگاه و کد بازیابی هم اینجا کار می‌کند.",
  ],
  find: ["Find the table", "پیدا کردن میز"],
  inviteLink: ["Invite link", "لینک دعوت"],
  noInvite: ["The invite link didn't load.", "لینک دعوت بارگذاری نشد."],
  copyInvite: ["Copy invite link", "کپی لینک دعوت"],
  qr: ["The invite link as a QR code", "کد QR لینک دعوت"],
  inContainer: [
    "This link opens only on this computer: Ramz runs in a container and can't see the computer's address. Put that address in the link before you send it, or in the setting below.",
    "این لینک فقط روی همین کامپیوتر باز می‌شود: برنامه در کانتینر اجرا شده و نشانی کامپیوتر را نمی‌بیند. پیش از فرستادن، آن نشانی را در لینک بنویس یا در متغیر زیر بگذار.",
  ],
  noNetwork: [
    "This link opens only on this computer. Connect it to your friends' Wi-Fi or hotspot, then reload the page.",
    "این لینک فقط روی همین کامپیوتر باز می‌شود. کامپیوتر را به وای‌فای یا هات‌اسپات دوستانت وصل کن و صفحه را دوباره باز کن.",
  ],
  linkFails: ["Friends can't open the link?", "لینک برای دوستانت باز نمی‌شود؟"],
  chooseAddress: [
    "Choose this computer's address on the network that they use. A VPN or a firewall can also block the link.",
    "نشانی این کامپیوتر را در شبکه‌ای که دوستانت به آن وصل‌اند انتخاب کن. فیلترشکن یا فایروال هم ممکن است جلوی لینک را بگیرد.",
  ],
  localOnly: [
    "This link opens only on this computer. To let in friends on your network, start Ramz with the command below. Your table is kept.",
    "این لینک فقط روی همین کامپیوتر باز می‌شود. برای اینکه دوستانت از همین شبکه وصل شوند، برنامه را با دستور زیر دوباره اجرا کن. میزت سر جایش می‌ماند.",
  ],
});
