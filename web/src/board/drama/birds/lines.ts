import { bilingual } from "../../../app/bilingual";
import type { Bird } from "./flock";

/** What each bird says at the start, when someone else misses, and when it misses itself. */
export const lines: Record<Bird, Record<"hello" | "tease" | "oops", string>> = {
  sparrow: bilingual({
    hello: ["Chirp! Go easy on me.", "جیک‌جیک! سخت نگیری‌ها."],
    tease: ["That happens to me all the time!", "برای من هم زیاد پیش می‌آید!"],
    oops: ["Oops. I hopped too soon.", "ای وای، زود پریدم."],
  }),
  finch: bilingual({
    hello: ["I dressed up for this.", "برای این بازی تیپ زده‌ام."],
    tease: ["Pretty, but wrong.", "قشنگ بود، ولی نه."],
    oops: ["It looked so pretty, though.", "حیف، خیلی قشنگ بود."],
  }),
  wren: bilingual({
    hello: ["Small bird, big plans.", "فلفل نبین چه ریزه!"],
    tease: ["Missed! Ha!", "نخورد! هاها!"],
    oops: ["Nobody saw that.", "کسی چیزی ندید."],
  }),
  parrot: bilingual({
    hello: ["Ask away! Ask away!", "بپرس! بپرس!"],
    tease: ["Wrong! Wrong!", "نادرست! نادرست!"],
    oops: ["Don't repeat that.", "این یکی را تکرار نکن."],
  }),
  dove: bilingual({
    hello: ["A friendly game, then?", "دوستانه بازی کنیم؟"],
    tease: ["Never mind, dear.", "غصه نخور، عزیزم."],
    oops: ["Oh dear. Pardon me.", "آخ، ببخشید."],
  }),
  myna: bilingual({
    hello: ["I hear everything.", "من همه‌چیز را می‌شنوم."],
    tease: ["Wait till the others hear!", "صبر کن بقیه بشنوند!"],
    oops: ["I was misinformed.", "خبر غلط به من داده بودند."],
  }),
  falcon: bilingual({
    hello: ["Try to keep up.", "ببینم به گَردم می‌رسی."],
    tease: ["Your dive went wide.", "تیرت به سنگ خورد."],
    oops: ["Too fast, even for me.", "زیادی تند رفتم."],
  }),
  eagle: bilingual({
    hello: ["I grant you an audience.", "به قله من خوش آمدی."],
    tease: ["Look more sharply.", "تیزتر نگاه کن."],
    oops: ["The sun was in my eyes.", "آفتاب توی چشمم بود."],
  }),
  kite: bilingual({
    hello: ["I'll just circle a while.", "من همین بالا چرخ می‌زنم."],
    tease: ["Gone with the wind.", "باد بردش."],
    oops: ["The wind turned.", "باد برگشت."],
  }),
  hoopoe: bilingual({
    hello: ["Come, I know the way.", "بیا، من راه را بلدم."],
    tease: ["A wrong road teaches too.", "بیراهه هم درسی دارد."],
    oops: ["Even a guide can stray.", "راهنما هم گاهی گم می‌شود."],
  }),
  homa: bilingual({
    hello: ["May luck find you.", "بخت یارت باد."],
    tease: ["Luck looked away.", "بخت رو برگرداند."],
    oops: ["So luck has its limits.", "بخت هم حدی دارد."],
  }),
  simurgh: bilingual({
    hello: ["Welcome to Mount Qaf.", "به کوه قاف خوش آمدی."],
    tease: ["Not every feather flies.", "هر پری پرواز نمی‌کند."],
    oops: ["My first miss in an age.", "پس از قرن‌ها، یک خطا."],
  }),
};
