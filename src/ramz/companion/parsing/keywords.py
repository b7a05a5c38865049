"""The words that give a sheet its structure, in any spelling that people use."""

from ramz.companion.parsing.words import joined, split


def _keys(words: str) -> frozenset[str]:
    """A hyphen stands for a space: phrases are compared with their words joined."""
    return frozenset(joined(split(word.replace("-", " "))) for word in words.split())


PLAYERS = _keys(
    "players player number-of-players player-count بازیکن بازیکنان بازیکن‌ها نفر نفره نفری "
    "تعداد-بازیکن تعداد-بازیکنان تعداد-بازیکن‌ها تعداد-نفرات"
)
HEADS = PLAYERS | _keys("people persons person way of-us handed نفریم نفره‌ست بازیکنه نفر-بودیم")
OPPONENTS = _keys("opponents opponent rivals حریف رقیب")
GAME = _keys("game match بازی دست")
AROUND_COUNT = GAME | _keys("a with we are were there for ما با تا هستیم بودیم است")
AGAINST = _keys("against مقابل")
WITH = AGAINST | _keys("with vs versus opponents با علیه حریف‌ها")
TITLE = _keys("title عنوان")

OWN = _keys("me my i mine myself own self my-own من خودم خود-من مال-من مال-خودم منم")
HAND = OWN | _keys(
    "my-tiles my-hand my-code my-numbers own-tiles i-have i-hold i-got i-had my-tiles-are "
    "my-hand-is my-code-is me-tiles me-hand کاشی‌های-من کاشی‌های-خودم کاشی‌هام کاشی‌هایم "
    "کاشیای-من کاشیام دست-من دستم دست-خودم رمز-من رمزم رمز-خودم کد-من مهره‌های-من عددهای-من "
    "اعداد-من کارت‌های-من کارت‌هام کارتام کارتای-من my-cards"
)
WRONG = _keys(
    "wrong wrong-guess wrong-declaration my-wrong-guess me-wrong نادرست اشتباه غلط حدس-نادرست "
    "حدس-اشتباه حدس-غلط حدس-نادرست-من حدس-اشتباه-من حدس-غلط-من"
)
YOU = _keys("you your yours we us our تو شما ما")
PRONOUNS = _keys("he she they him her his their them او اون ایشان")
THE_OTHER = PRONOUNS | _keys(
    "opponent opp rival the-opponent my-opponent other حریف حریفم حریف-من رقیب طرف"
)
RELATIONS = _keys(
    "friend opponent rival mom mum mother dad father brother sister wife husband son daughter "
    "cousin دوست حریف رقیب مامان مادر بابا پدر برادر داداش خواهر همسر پسر دختر"
)
CENTER = _keys("center centre target code مرکز مرکزی رمز")
SAID = _keys(
    "said says answered answer replied told has had گفت گفته میگه می‌گوید جواب پاسخ داره دارد"
)
# They stand beside a name and change nothing.
FILLERS = _keys(
    "said says say answered answers answer replied replies told has had have then next "
    "گفت گفته میگه می‌گوید جواب جواب‌های پاسخ پاسخ‌های داد بعد"
)
ASKED = _keys("asked asks ask پرسید پرسیده")
I_ASKED = _keys("پرسیدم")
I_SAID = _keys("گفتم دادم")
FROM = _keys("از")
# Beside a question they change who answered, or whether anybody did.
NEVER_NAMES = _keys(
    "not no never maybe perhaps probably if or guess guessed lied lie false wrong oops actually "
    "correction ignore delete both everyone everybody others nobody about around over under "
    "above below least most than except only is was were نه شاید اگر اگه یا حدس دروغ اشتباه غلط "
    "نادرست همه هردو هردوتا بقیه هیچکس حدود بیشتر کمتر بالای زیر حداقل حداکثر فقط نیست "
    "might think thinks knows questions فکر سؤال‌های سوال‌های سوالای سوالات"
)
TURN = _keys("turn round move question q t r نوبت دور حرکت سؤال سوال")
ANOTHER_GAME = _keys(
    "new-game next-game second-game another-game rematch بازی-جدید بازی-بعد بازی-بعدی بازی-دوم "
    "دست-بعد دست-بعدی دست-دوم دست-جدید"
)
# A number beside one of these is no answer.
NUMBERED = (TURN | GAME) | _keys(
    "table room sheet page puzzle example test case level night day week session part "
    "group plan set version try attempt at on january february march april may june july august "
    "september october november december jan feb mar apr jun jul aug sep sept oct nov dec am pm "
    "monday tuesday wednesday thursday friday saturday sunday میز برگه صفحه شماره معما معمای "
    "مثال شب روز هفته جلسه گروه ساعت فروردین اردیبهشت خرداد تیر مرداد شهریور مهر آبان آذر دی "
    "بهمن اسفند شنبه یکشنبه دوشنبه سه‌شنبه چهارشنبه پنجشنبه جمعه"
)
SMALL_TALK = _keys(
    "ok okay hi hello thanks thank-you your-turn my-turn hmm lol haha bye good-luck ready "
    "سلام مرسی ممنون باشه اوکی خب نوبت-تو نوبت-توئه نوبت-من نوبت-منه"
)
SECTIONS = _keys(
    "answers questions notes log clues facts hints sums counts positions colors later earlier "
    "first second start پاسخ‌ها جواب‌ها سؤال‌ها سوال‌ها سوالات یادداشت‌ها"
)

QUESTION_COLUMN = _keys("question questions card cards q clue سؤال سوال سؤال‌ها سوال‌ها پرسش کارت")
ANSWER_COLUMN = _keys("answer answers ans reply response result value said پاسخ جواب نتیجه مقدار")
NAME_COLUMN = _keys(
    "name names who player players opponent person answered-by answerer نام اسم بازیکن حریف کی "
    "پاسخ‌دهنده"
)
ASKER_COLUMN = _keys("asker asked-by who-asked سؤال‌کننده سوال‌کننده پرسنده")
TURN_COLUMN = _keys("turn round move no nr n number time date نوبت دور ردیف شماره زمان تاریخ")
NOTE_COLUMN = _keys(
    "note notes comment comments remarks codes codes-left remaining score points checked status "
    "توضیح توضیحات یادداشت امتیاز باقی‌مانده رمزهای-ممکن"
)
