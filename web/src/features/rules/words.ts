import { bilingual } from "../../app/bilingual";

export const words = bilingual({
  aim: ["The aim", "هدف بازی"],
  aimText: [
    "Everyone hides a row of tiles: a code. Ask questions, reason from the answers, and be the first to name the hidden code, with every number and color.",
    "هر بازیکن یک ردیف کاشی پنهان دارد: یک رمز. سؤال بپرس، از پاسخ‌ها نتیجه بگیر و زودتر از بقیه رمز پنهان را با تمام عددها و رنگ‌هایش کشف کن.",
  ],
  tiles: ["Twenty tiles", "بیست کاشی"],
  tilesText: [
    "Each number from 0 to 9 comes once in black and once in white, except 5: both 5s are green. A tile in your hand can't be anywhere else.",
    "از هر عددِ صفر تا 9 یک کاشی مشکی و یک کاشی سفید هست، جز 5 که هر دو کاشی‌اش سبز است. کاشی‌ای که دست توست جای دیگری نیست.",
  ],
  order: ["A code is always sorted", "رمز همیشه مرتب است"],
  orderText: [
    "Numbers rise from left to right. Of two equal numbers, black lies left of white. The positions are named A to E from the left.",
    "عددها از چپ به راست بزرگ می‌شوند. اگر دو کاشی هم‌عدد باشند، مشکی سمت چپ است. جایگاه‌ها از چپ A تا E نام دارند.",
  ],
  turn: ["On your turn: ask or declare", "در نوبتت: بپرس یا رمز را اعلام کن"],
  turnText: [
    "Six question cards lie face up. Ask one, and everyone hears the true answer; a new card takes its place. Or declare the code instead.",
    "شش کارت سؤال به رو وسط میز است. یکی را بپرس؛ حریف باید راستش را بگوید و پاسخ را همه می‌شنوند. بعد کارت جدیدی جای آن را می‌گیرد. می‌توانی به‌جای پرسیدن، رمز را اعلام کنی.",
  ],
  notes: ["Take notes", "یادداشت بردار"],
  notesText: [
    "Tap a slot on your sheet to pencil in what it might be, or to settle its tile. Tap a small tile to cross it out. Only you see your sheet.",
    "روی هر خانه برگه بزن تا حدس‌هایت را بنویسی یا کاشی‌اش را قطعی کنی. روی کاشی‌های کوچک بزن تا خط بخورند. برگه‌ات را فقط خودت می‌بینی.",
  ],
  two: ["Two players", "بازی دونفره"],
  twoText: [
    "You each hold five tiles, and ten stay unseen. Name your opponent's code. A wrong declaration costs only your turn, and the first right one wins. With the rule set “Equal turns”, the second player gets a last turn to share the win.",
    "هر کدام پنج کاشی دارید و ده کاشی کنار می‌ماند. باید رمز حریف را کشف کنی. با حدس نادرست فقط نوبتت می‌سوزد و هر کس زودتر درست بگوید برنده است. در «نوبت برابر»، نفر دوم یک نوبت فرصت دارد تا در برد شریک شود.",
  ],
  more: ["Three or four players", "بازی سه‌نفره و چهارنفره"],
  moreText: [
    "The tiles that nobody holds form the center code: five with three players, four with four. Nobody answers about it, so work out the other hands. With four players, the asker answers too.",
    "کاشی‌هایی که دست کسی نیستند رمز مرکزی را می‌سازند: در بازی سه‌نفره پنج کاشی و در چهارنفره چهار کاشی. کسی درباره آن پاسخ نمی‌دهد، پس باید دست بقیه را بخوانی. در بازی چهارنفره، سؤال‌کننده هم پاسخ می‌دهد.",
  ],
  oneTryText: [
    "You declare once, in secret. If you are wrong you are out, but your tiles still answer. If you are right, those after you in this round have a last turn, and everyone who is right wins.",
    "فقط یک بار و مخفیانه رمز را اعلام می‌کنی. اگر حدست نادرست باشد از رقابت خارج می‌شوی، ولی همچنان به سؤال‌ها پاسخ می‌دهی. اگر درست باشد، نفرهای بعدیِ همان دور یک نوبت آخر دارند و هر کس درست بگوید برنده است.",
  ],
  noWinner: ["No winner", "بدون برنده"],
  noWinnerText: [
    "Nobody wins if everyone is out, if the last of the 21 cards is answered, or after 200 moves.",
    "اگر همه از رقابت خارج شوند، هر 21 کارت پرسیده شود یا بازی به 200 حرکت برسد، بازی برنده ندارد.",
  ],
  cards: ["All the cards", "کارت‌های سؤال"],
  cardsText: [
    "Each with the answer that this code would give:",
    "کنار هر کارت، پاسخش برای این رمز آمده است:",
  ],
  play: ["Back to the game", "برگشت به بازی"],
});
