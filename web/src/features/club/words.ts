import { bilingual, n } from "../../app/bilingual";

export const words = bilingual({
  club: ["A club evening", "شب بازی"],
  pitch: [
    "Run a tournament for a café, a class or a party. Guests scan one code, and Ramz seats them and keeps the standings.",
    "برای کافه، کلاس یا مهمانی‌ات مسابقه برگزار کن. مهمان‌ها یک کد را اسکن می‌کنند؛ چیدن میزها و رده‌بندی با برنامه است.",
  ],
  myEvents: ["Your evenings", "شب‌های بازی تو"],
  organising: ["you organise", "برگزارکننده"],
  over: ["over", "تمام‌شده"],
  newEvent: ["A new evening", "شب بازی جدید"],
  eventName: ["Name of the evening", "نام شب بازی"],
  nameExample: ["Thursday at the café", "پنجشنبه در کافه"],
  needEventName: ["Give the evening a name.", "برای شب بازی یک نام بنویس."],
  pairing: ["Who meets whom", "شیوه مسابقه"],
  swiss: ["Swiss", "سوئیسی"],
  "round-robin": ["Round robin", "دوره‌ای"],
  "swiss-hint": [
    "A few rounds, in which players with like scores meet. Good for any crowd.",
    "در هر دور، هم‌امتیازها با هم بازی می‌کنند. با چند دور تمام می‌شود و برای هر جمعی خوب است.",
  ],
  "round-robin-hint": [
    "Everyone meets everyone. Good for up to about eight.",
    "همه با هم بازی می‌کنند. تا حدود هشت نفر مناسب است.",
  ],
  mixedHint: [
    "Each round mixes the tables with few repeats, though not every two may meet.",
    "هر دور میزها با تکرارِ کم عوض می‌شوند، ولی شاید بعضی‌ها به هم نخورند.",
  ],
  size: ["Players at a table", "تعداد بازیکن هر میز"],
  duelsHint: [
    "Each pair plays two games, and each player starts one.",
    "هر دو حریف دو بازی می‌کنند و هر کدام یکی را شروع می‌کند.",
  ],
  groupsHint: [
    "One game a round. Tables of three and four are mixed to fit those who came.",
    "هر دور یک بازی است. میزها بسته به تعداد حاضران، سه‌نفره یا چهارنفره می‌شوند.",
  ],
  playedOn: ["Played on", "وسیله بازی"],
  phones: ["Phones", "گوشی"],
  theBox: ["The box", "بازی رومیزی"],
  phonesHint: [
    "Each phone goes to its table, and results arrive by themselves.",
    "هر گوشی خودش سر میزش می‌رود و نتیجه‌ها خودکار ثبت می‌شوند.",
  ],
  boxHint: [
    "People play with real tiles, and you enter who won.",
    "بازی با کاشی‌های واقعی است و برنده را تو ثبت می‌کنی.",
  ],
  moreChoices: ["Rounds, rules, help and clock", "تعداد دورها، شرط برد و زمان"],
  rounds: ["Rounds", "تعداد دورها"],
  automatic: ["To suit the crowd", "بسته به جمع"],
  roundsHint: [
    "You can always stop sooner, or play on.",
    "هر وقت خواستی می‌توانی زودتر تمام کنی یا ادامه بدهی.",
  ],
  open: ["Open the evening", "ساختن شب بازی"],

  gathering: ["People are arriving", "مهمان‌ها در راه‌اند"],
  round: [(round: number) => `Round ${n(round)}`, (round: number) => `دور ${n(round)}`],
  roundOf: [
    (round: number, all: number) => `Round ${n(round)} of ${n(all)}`,
    (round: number, all: number) => `دور ${n(round)} از ${n(all)}`,
  ],
  roundOver: [
    (round: number) => `Round ${n(round)} is over`,
    (round: number) => `دور ${n(round)} تمام شد`,
  ],
  ended: ["The evening is over", "شب بازی تمام شد"],
  entrant: [(number: number) => `Player ${n(number)}`, (number: number) => `بازیکن ${n(number)}`],
  table: [(number: number) => `Table ${n(number)}`, (number: number) => `میز ${n(number)}`],
  game: [(number: number) => `Game ${n(number)}`, (number: number) => `بازی ${n(number)}`],
  tablesOf: [
    (round: number) => `Tables of round ${n(round)}`,
    (round: number) => `میزهای دور ${n(round)}`,
  ],
  byes: [
    (names: string) => `Sitting this round out: ${names}`,
    (names: string) => `استراحت در این دور: ${names}`,
  ],
  noShow: ["no-show", "نیامد"],
  withdrawn: ["withdrawn", "کنار رفته"],
  here: [(count: number) => `Here: ${n(count)}`, (count: number) => `حاضران: ${n(count)} نفر`],
  nobodyYet: ["Nobody has joined yet.", "هنوز کسی نیامده."],
  scan: ["Scan to join", "اسکن کن و وارد شو"],
  localOnly: [
    "This code works only on this computer. To let in phones on your network, start Ramz with the command below. The evening is kept.",
    "این کد فقط روی همین کامپیوتر کار می‌کند. برای اینکه گوشی‌های همین شبکه وصل شوند، برنامه را با دستور زیر دوباره اجرا کن. شب بازی سر جایش می‌ماند.",
  ],
  lateScan: ["Just arrived? Scan to join.", "تازه رسیده‌ای؟ اسکن کن و وارد شو."],

  standings: ["Standings", "رده‌بندی"],
  rank: ["Rank", "رتبه"],
  points: ["Points", "امتیاز"],
  pointsOf: [
    (points: string) => `${points} ${points === "1" ? "point" : "points"}`,
    (points: string) => `${points} امتیاز`,
  ],
  podium: ["The podium", "سکوی برنده‌ها"],
  andMore: [(count: number) => `and ${n(count)} more`, (count: number) => `و ${n(count)} نفر دیگر`],
  scoring: [
    "A win gives 1 point, and a game that nobody or everybody wins gives half.",
    "هر برد یک امتیاز دارد؛ اگر هیچ‌کس نبرد یا همه ببرند، نیم امتیاز.",
  ],
  byeGives: [
    (points: string) => `Sitting out gives ${points}.`,
    (points: string) => `استراحت ${points} امتیاز دارد.`,
  ],
  comma: [", ", "، "],
  onEqualPoints: ["On equal points, in order:", "در امتیاز برابر، به ترتیب:"],
  tablesAverage: [
    "the average of the opponents' points, added up over the rounds",
    "جمعِ میانگین امتیاز حریف‌ها در هر دور",
  ],
  earlierPage: ["Previous page", "صفحه قبل"],
  laterPage: ["Next page", "صفحه بعد"],
  page: [
    (page: number, all: number) => `${n(page)} of ${n(all)}`,
    (page: number, all: number) => `${n(page)} از ${n(all)}`,
  ],
  hold: ["Hold", "توقف"],
  turnPages: ["Turn pages", "ورق بزن"],
  projector: ["Screen for a projector", "نمایش روی پرده"],
});

export const tieBreakNames = bilingual({
  "head-to-head": ["Direct", "رودررو"],
  opponents: ["Rivals", "حریف‌ها"],
  beaten: ["Beaten", "ارزش برد"],
  wins: ["Wins", "بردها"],
});

export const tieBreakMeanings = bilingual({
  "head-to-head": ["points won against those on the same total", "امتیازِ گرفته‌شده از هم‌امتیازها"],
  opponents: ["the sum of the opponents' points", "جمع امتیاز حریف‌ها"],
  beaten: [
    "the opponents' points, times the points won against them",
    "امتیاز حریف‌ها ضرب در امتیازِ گرفته‌شده از آن‌ها",
  ],
  wins: ["games won", "تعداد بازی‌های برده"],
});
