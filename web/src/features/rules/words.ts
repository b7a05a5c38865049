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
  notes: ["Think on your sheet", "روی برگه فکر کن"],
  notesText: [
    "Your rival's face-down tiles are at the top of the table, and your own at the bottom. Between them lies your sheet, which only you see. Try it here:",
    "کاشی‌های پنهان حریف بالای میز است و کاشی‌های خودت پایین. برگه یادداشتت بین این دو است و فقط خودت آن را می‌بینی. همین‌جا امتحانش کن:",
  ],
  parts: ["What a tap does", "با هر بخش چه کار کنم؟"],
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

/** Each part of the table: its name, and how to use it. */
export const tips = bilingual({
  slots: ["The face-down tiles", "کاشی‌های پنهان"],
  slotsText: [
    "Tap one, then tap tiles in the strip. “Maybe” pencils a number in, and “Sure” turns the tile face up.",
    "یکی را بزن و بعد از نوار کاشی‌ها انتخاب کن. «شاید» عدد را مدادی می‌نویسد و «قطعی» کاشی را رو می‌کند.",
  ],
  clues: ["The answers", "پاسخ‌ها"],
  cluesText: [
    "Each lies under the tiles that it speaks of, and a tap lights them. Tick it off once you have used it.",
    "هر پاسخ زیر کاشی‌های مربوط به خودش نوشته می‌شود. آن را بزن تا کاشی‌هایش مشخص شوند، و بعد از استفاده تیکش را بزن.",
  ],
  cases: ["Cases", "حالت‌ها"],
  casesText: [
    "When only a few codes fit, write each as a row. Tap a row to copy it, strike it out, take it into the slots or declare it.",
    "وقتی فقط چند حالت ممکن است، هر کدام را در یک ردیف بنویس. هر ردیف را می‌توانی کپی کنی، خط بزنی، به جایگاه‌ها ببری یا اعلام کنی.",
  ],
  strip: ["The strip of twenty tiles", "نوار کاشی‌ها"],
  stripText: [
    "With nothing else open, a tap crosses a tile out. With three or four players, “Holds” marks who has a tile.",
    "وقتی جایگاه یا حالتی باز نیست، هر کاشی را که بزنی خط می‌خورد. در بازی سه‌نفره و چهارنفره، با «دارد» مشخص کن هر کاشی دست کیست.",
  ],
  rack: ["Your own tiles", "کاشی‌های خودت"],
  rackText: [
    "They answer questions by themselves. Tap them to see what you have told.",
    "بازی به‌جای تو به سؤال‌ها پاسخ می‌دهد. کاشی‌هایت را بزن تا ببینی چه پاسخ‌هایی داده‌ای.",
  ],
  declare: ["Declare", "اعلام رمز"],
  declareText: [
    "It starts from the tiles that your sheet has settled. Pick the rest in the strip.",
    "کاشی‌هایی که قطعی کرده‌ای از پیش انتخاب شده‌اند. بقیه را از نوار انتخاب کن.",
  ],
});
