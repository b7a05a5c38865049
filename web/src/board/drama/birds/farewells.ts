import { bilingual } from "../../../app/bilingual";
import type { Bird } from "./flock";

/** What each bird says when it has won, lost, or shared the win. */
export const farewells: Record<Bird, Record<"won" | "lost" | "shared", string>> = {
  sparrow: bilingual({
    won: ["Me? I won? Tell the whole street!", "من بردم؟ به همه محل بگویید!"],
    lost: ["You pecked up every crumb.", "دانه‌دانه همه را برچیدی."],
    shared: ["Half the crumbs each!", "دانه‌ها نصف‌نصف!"],
  }),
  finch: bilingual({
    won: ["Good looks and brains!", "هم خوشگلم، هم باهوش!"],
    lost: ["At least I lost in style.", "دست‌کم شیک باختم."],
    shared: ["We make a handsome pair.", "چه به هم می‌آییم!"],
  }),
  wren: bilingual({
    won: ["Who is little now?", "حالا کی ریزه است؟"],
    lost: ["Wait till I grow up.", "صبر کن بزرگ شوم."],
    shared: ["Move over, there is room for me.", "برای من هم جا باز کن."],
  }),
  parrot: bilingual({
    won: ["Clever bird! Clever bird!", "طوطی زرنگ! طوطی زرنگ!"],
    lost: ["I talked too much again.", "باز زیادی حرف زدم."],
    shared: ["Me too! Me too!", "من هم! من هم!"],
  }),
  dove: bilingual({
    won: ["No hard feelings, I hope.", "دلخور که نشدی؟"],
    lost: ["I am so glad for you.", "چقدر برایت خوشحالم."],
    shared: ["My favorite ending.", "بهترین پایان همین است."],
  }),
  myna: bilingual({
    won: ["A little bird told me.", "کلاغه خبر آورد."],
    lost: ["Keep this between us.", "بین خودمان بماند."],
    shared: ["This will be the talk of the town.", "خبرش در شهر می‌پیچد."],
  }),
  falcon: bilingual({
    won: ["One dive is all it takes.", "یک شیرجه بس بود."],
    lost: ["Faster than a falcon. Well flown.", "از شاهین هم تیزتر بودی."],
    shared: ["Wing to wing.", "بال‌به‌بال رسیدیم."],
  }),
  eagle: bilingual({
    won: ["The summit is mine.", "قله جای من است."],
    lost: ["I bow to you. Just this once.", "همین یک بار سر خم می‌کنم."],
    shared: ["The summit is wide enough.", "قله برای همه‌مان جا دارد."],
  }),
  kite: bilingual({
    won: ["Patience, then the swoop.", "گر صبر کنی، ز غوره حلوا سازی."],
    lost: ["You snatched it from my claws.", "از چنگم درش آوردی."],
    shared: ["We caught the same wind.", "سوار یک باد بودیم."],
  }),
  hoopoe: bilingual({
    won: ["Seven valleys, one answer.", "هفت وادی، یک پاسخ."],
    lost: ["Today you are the guide.", "امروز راهنما تویی."],
    shared: ["We arrived together.", "با هم به مقصد رسیدیم."],
  }),
  homa: bilingual({
    won: ["I kept the luck for myself.", "این بار بخت را برای خودم نگه داشتم."],
    lost: ["My shadow fell on you.", "سایه‌ام بر سرت افتاد."],
    shared: ["Luck enough for all of us.", "بخت با همه‌مان یار بود."],
  }),
  simurgh: bilingual({
    won: ["I have had ages to practice.", "قرن‌ها تمرین کرده‌ام."],
    lost: ["Take a feather. You earned it.", "این پر مال تو؛ سزاوارش هستی."],
    shared: ["Thirty birds, one Simurgh.", "سی مرغ، یک سیمرغ."],
  }),
};

export const anyBird = bilingual({
  nobody: ["The tiles kept their secret.", "کاشی‌ها رازشان را نگه داشتند."],
  resigned: ["Another day, then. I'll be here.", "باشد برای یک روز دیگر. من همین‌جا هستم."],
});
