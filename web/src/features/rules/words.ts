import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  aim: ["The aim", "هدف بازی"],
  aimText: [
    "Everyone hides a row of tiles: a code. Ask questions, reason from the answers, and be the first to name the hidden code, with every number and color.",
    "هر بازیکن یک ردیف کاشی پنهان دارد: یک رمز. سؤال بپرس، از پاسخ‌ها نتیجه بگیر و زودتر از بقیه رمز پنهان را با همه عددها و رنگ‌هایش بگو.",
  ],
  tiles: ["Twenty tiles", "بیست کاشی"],
  tilesText: [
    "Each number comes once in black and once in white, except 5: both 5s are green. A tile in your hand can't be anywhere else.",
    "از هر عدد یک کاشی مشکی و یک کاشی سفید هست، جز پنج که هر دو کاشی‌اش سبز است. کاشی‌ای که دست توست، جای دیگری نیست.",
  ],
  order: ["A code is always sorted", "رمز همیشه مرتب است"],
  orderText: [
    "Numbers rise from left to right. Of two equal numbers, black lies left of white. The positions are named A to E from the left.",
    "عددها از چپ به راست بزرگ می‌شوند. اگر دو عدد برابر باشند، مشکی سمت چپِ سفید است. جایگاه‌ها از چپ A تا E نام دارند.",
  ],
  turn: ["On your turn: ask or declare", "در نوبتت: بپرس یا اعلام کن"],
  turnText: [
    "Six question cards lie face up. Ask one, and everyone hears the true answer; a new card takes its place. Or declare the code instead.",
    "شش کارت سؤال رو به بالاست. یکی را بپرس تا همه پاسخ درستش را بشنوند؛ کارت تازه‌ای جایش می‌آید. یا به جای پرسیدن، رمز را اعلام کن.",
  ],
  notes: ["Take notes", "یادداشت بردار"],
  notesText: [
    "Tap a slot on your sheet to pencil in what it might be, or to settle its tile. Tap a small tile to cross it out. Only you see your sheet.",
    "روی هر خانه برگه بزن تا حدس‌هایت را بنویسی یا کاشی‌اش را قطعی کنی. روی کاشی‌های کوچک بزن تا خط بخورند. برگه‌ات را فقط خودت می‌بینی.",
  ],
  two: ["Two players", "بازی دونفره"],
  twoText: [
    "You each hold five tiles, and ten stay unseen. Name your opponent's code. A wrong declaration costs only your turn, and the first right one wins. With the rule set “Equal turns”, the second player gets a last turn to tie.",
    "هر کدام پنج کاشی دارید و ده کاشی کنار می‌ماند. رمز حریف را بگو. اعلام نادرست فقط نوبتت را می‌سوزاند و اولین اعلام درست برنده است. با قانون «نوبت برابر»، نفر دوم یک نوبت آخر برای تساوی دارد.",
  ],
  more: ["Three or four players", "بازی سه‌نفره و چهارنفره"],
  moreText: [
    "The tiles that nobody holds form the center code: five with three players, four with four. Nobody answers about it, so work out the other hands. With four players, the asker answers too.",
    "کاشی‌هایی که دست کسی نیست رمز مرکزی را می‌سازد: در بازی سه‌نفره پنج کاشی و در چهارنفره چهار کاشی. کسی درباره آن پاسخ نمی‌دهد، پس باید دست بقیه را پیدا کنی. در بازی چهارنفره، پرسنده هم پاسخ می‌دهد.",
  ],
  oneTryText: [
    "You declare once, in secret. If you are wrong you are out, but your tiles still answer. If you are right, those after you in this round have a last turn, and everyone who is right wins.",
    "فقط یک بار و مخفیانه رمز را اعلام می‌کنی. اگر نادرست باشد از رقابت خارج می‌شوی، ولی کاشی‌هایت همچنان پاسخ می‌دهند. اگر درست باشد، نفرهای بعدیِ همان دور یک نوبت آخر دارند و هر که درست بگوید برنده است.",
  ],
  noWinner: ["No winner", "بدون برنده"],
  noWinnerText: [
    "Nobody wins if everyone is out, if the last of the 21 cards is answered, or after 200 moves.",
    "اگر همه خارج شوند، یا آخرین کارت از 21 کارت پاسخ داده شود، یا بازی به 200 حرکت برسد، کسی برنده نیست.",
  ],
  cards: ["All the cards", "همه کارت‌ها"],
  cardsText: [
    "Each with the answer that this code would give:",
    "هر کارت با پاسخی که این رمز می‌دهد:",
  ],
  play: ["Back to the game", "برگشت به بازی"],
});
