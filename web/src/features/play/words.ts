import { bilingual, n } from "../../app/bilingual";
import type { PlayerInfo } from "../../backend/generated/types";

type Halt = NonNullable<PlayerInfo["halted"]>;

export const words = bilingual({
  closed: ["The host has closed this table.", "میزبان این میز را بسته است."],
  restored: [
    "The server went back to a backup. The game goes on from here.",
    "سرور به نسخه پشتیبان برگشته است. بازی از همین‌جا ادامه دارد.",
  ],
  notesUnloaded: [
    "Your saved notes didn't load. New marks will be added to them.",
    "یادداشت‌های ذخیره‌شده‌ات بارگذاری نشد. یادداشت‌های جدید به آن‌ها اضافه می‌شوند.",
  ],
  notesDamaged: [
    "The server's copy of your notes is damaged. This sheet will replace it.",
    "یادداشت‌هایت روی سرور خراب شده است. همین برگه جایش را می‌گیرد.",
  ],
  notesUnsent: [
    "Your latest marks are only on this device so far.",
    "آخرین یادداشت‌هایت فعلاً فقط روی همین دستگاه است.",
  ],
  ownNotesDamaged: [
    "The stored copy of your notes is damaged. This sheet will replace it.",
    "نسخه ذخیره‌شده یادداشت‌هایت خراب شده است. همین برگه جایش را می‌گیرد.",
  ],
  onDevice: [
    "This game is on this device, and needs no connection.",
    "این بازی روی همین دستگاه است و اینترنت لازم ندارد.",
  ],
  engineRemoved: [
    "This game is safe. To go on, download offline play again.",
    "بازی‌ات محفوظ است. برای ادامه، بازی آفلاین را دوباره دانلود کن.",
  ],
  getEngine: ["Download", "دانلود"],
  watchLink: ["Link for watching", "لینک تماشا"],
  copyWatchLink: ["Copy the link for watching", "کپی لینک تماشا"],
  timeLeft: ["Time left for this move", "وقت باقی‌مانده این نوبت"],
  hours: [(count: number) => `${n(count)} h`, (count: number) => `${n(count)} ساعت`],
  isAway: [(name: string) => `${name} is away.`, (name: string) => `${name} آفلاین است.`],
  halted: [
    (name: string, why: Halt) =>
      `${name} ${{ stopped: "was turned off", failed: "broke down", slow: "took too long" }[why]}.`,
    (name: string, why: Halt) =>
      `${name} ${{ stopped: "خاموش شد", failed: "خراب شد", slow: "به‌موقع حرکت نکرد" }[why]}.`,
  ],
  standInAfter: [
    (time: string) => `A bot can stand in after ${time}.`,
    (time: string) => `${time} دیگر ربات می‌تواند جایش بنشیند.`,
  ],
  callStandIn: ["Let a bot play", "ربات جایش بازی کند"],
  react: ["Say something", "چیزی بگو"],
  series: ["Series", "امتیاز بازی‌ها"],

  wantsRematch: [
    (name: string) => `${name} wants a rematch.`,
    (name: string) => `${name} یک بازی دیگر می‌خواهد.`,
  ],
  youOffered: ["You have offered a rematch.", "یک بازی دیگر پیشنهاد داده‌ای."],
  youAccepted: ["You have accepted the rematch.", "بازی بعدی را قبول کرده‌ای."],
  youLeftRematch: ["You have no seat in the rematch.", "در بازی بعدی صندلی نداری."],
  withdraw: ["Withdraw", "پس گرفتن"],
  decline: ["No, thanks", "نه، ممنون"],
  youWithdrew: ["You withdrew your offer.", "پیشنهادت را پس گرفتی."],
  withdrew: [
    (name: string) => `${name} withdrew the offer of a rematch.`,
    (name: string) => `${name} پیشنهاد بازی بعدی را پس گرفت.`,
  ],
  youDeclined: ["You declined the rematch.", "بازی بعدی را رد کردی."],
  declined: [
    (name: string) => `${name} declined the rematch.`,
    (name: string) => `${name} بازی بعدی را رد کرد.`,
  ],
  playedOn: ["Another game followed this one.", "بعد از این، بازی دیگری شروع شد."],
  nextGame: ["Next game", "بازی بعدی"],
  lastGame: ["Back to the last game", "بازگشت به بازی قبلی"],
  unrated: ["A rematch is not rated.", "بازی دوباره با همین حریف امتیازی نیست."],

  botMoved: [
    (count: number) => `A bot made ${count === 1 ? "a move" : `${n(count)} moves`} for you.`,
    (count: number) => `ربات به‌جای تو ${n(count)} حرکت انجام داد.`,
  ],
  clockMoved: [
    (count: number) => `The clock made ${count === 1 ? "a move" : `${n(count)} moves`} for you.`,
    (count: number) => `وقتت تمام شد؛ ${n(count)} حرکت خودکار انجام شد.`,
  ],
  seeMoves: ["Show", "نمایش"],
  madeForYou: ["Moves made for you", "حرکت‌هایی که به‌جای تو انجام شد"],
  botTurn: [
    (turn: number) => `Turn ${n(turn)}, by the bot`,
    (turn: number) => `نوبت ${n(turn)}، ربات بازی کرد`,
  ],
  clockTurn: [
    (turn: number) => `Turn ${n(turn)}, by the clock`,
    (turn: number) => `نوبت ${n(turn)}، وقت تمام شد`,
  ],
  removed: ["The host has removed you from this table.", "میزبان صندلی‌ات را خالی کرده است."],
  removedBy: [
    (name: string) => `${name} has removed you from their table.`,
    (name: string) => `${name} صندلی‌ات را سر میزش خالی کرده است.`,
  ],
  seatTaken: [
    "The last seat was taken before you sat down.",
    "پیش از اینکه بنشینی، آخرین صندلی پر شد.",
  ],

  passPhone: [
    (name: string) => `Pass the phone to ${name}`,
    (name: string) => `گوشی را به ${name} بده`,
  ],
  showTiles: [
    (name: string) => `I'm ${name}: show my tiles`,
    (name: string) => `${name} هستم؛ کاشی‌هایم را نشان بده`,
  ],
  stillCovered: [
    "Your tiles didn't load, so they stay hidden. Tap again when you are connected.",
    "کاشی‌هایت بارگذاری نشد و پنهان می‌ماند. وقتی وصل شدی دوباره بزن.",
  ],
  stillCoveredHere: [
    "Your tiles didn't load, so they stay hidden. Tap again.",
    "کاشی‌هایت بارگذاری نشد و پنهان می‌ماند. دوباره بزن.",
  ],
  takeNotes: ["Take your notes first, if you like.", "اگر می‌خواهی، اول یادداشت بردار."],
  hideTiles: ["Hide my tiles", "کاشی‌هایم را پنهان کن"],
  meanwhile: [
    "Marked: what happened since your last turn.",
    "ردیف‌های رنگی بعد از نوبت قبلی‌ات اضافه شده‌اند.",
  ],
});

export const reactions = bilingual({
  hello: ["Hello!", "سلام!"],
  nice: ["Nice one!", "آفرین!"],
  hmm: ["Let me think…", "بگذار فکر کنم…"],
  close: ["So close!", "نزدیک بود!"],
  thanks: ["Good game", "بازی خوبی بود"],
});
