"""The words on one line. The phrasings here are model-written."""

import pytest

from ramz.companion import SheetError
from ramz.companion.parsing.answers import read_answer
from ramz.companion.parsing.spelling import find_question, read_cards, read_code
from ramz.companion.parsing.vocabulary.labels import labels_of
from ramz.companion.parsing.words import number, split, split_cell, typed
from ramz.inference import possible_answers
from ramz.rules import QUESTIONS, Question, spell
from ramz.rules.pieces.labels import CLUES, DENIALS
from ramz.text import persian_digits


def read(line):
    """The line in clean spelling, with `name|` first if it has one."""
    asked = find_question(split(line))
    if asked is None:
        return None
    answer = spell(read_answer(asked.after, asked.question, 5))
    return f"{typed(asked.before)}|{asked.question} {answer}".removeprefix("|")


def rows(table):
    pairs = (row.split(" <- ") for row in table.strip().splitlines())
    return [(line, right) for right, lines in pairs for line in lines.split(" // ")]


def refusal(action, *arguments):
    try:
        return f"read as {action(*arguments)}"
    except SheetError as error:
        return str(error)


READ = """
sum-all 25 <- Sum of all 25 // total 25 // sum: 25 // sum-all -> 25 // sum-all→25 // sum all => 25
sum-all 25 <- What is the sum of your tiles? twenty-five // the sum of all the tiles is twenty five
sum-all 25 <- مجموع اعداد ۲۵ // جمع کل: بیست و پنج // مجموع اعداد کاشی‌هایت چند است؟ ۲۵
sum-all 25 <- جمع همه‌ی کاشی هات چنده؟ ۲۵ // جمع همهٔ اعداد ← ۲۵ // sum-all 25 - // جمع ۲۵ است
sum-black 12 <- sum of black 12 // black sum 12 // Sum of all black tiles 12 // sum of red 12
sum-black 12 <- sum all black 12 // black total 12 // جمع مشكي ها دوازده // جمع همه مشکیا ۱۲
sum-black 12 <- مجموع اعداد کاشی‌های سیاه چند است؟ ۱۲ // sum: black 12
sum-black 9 <- جمع مشکی‌ها نُه // sum-black nine
sum-white 0 <- sum of blue none // جمع سفیدها صفر // جمع آبی‌ها - // sum-white x // sum-white نه
sum-left 8 <- left 8 // sum left three 8 // sum of the 3 leftmost tiles: 8 // three left tiles 8
sum-left 8 <- sum of left 3: 8 // sum of first three 8 // جمع ۳ تای چپ ۸ // سه‌تای سمت چپ هشت
sum-left 3 <- sum left 3 // sum-left three // Sum of left three three // left 3
sum-middle 12 <- Sum of middle three 12 // sum of the middle two tiles 12 // مجموع سه کاشی وسط ۱۲
sum-middle 3 <- Sum of middle 3 // Sum of middle three // جمع وسطی‌ها سه
sum-right 16 <- right sum 16 // جمع سه تا راستی ۱۶ // مجموع اعداد سه کاشی سمت راست؟ شونزده
range 9 <- range نه // اختلاف نه // what is the range? 9 // max - min 9 // diff 9
range 5 <- What is the difference between your highest and lowest numbers? 5 // the range is 5
range 5 <- اختلاف بزرگترین و کوچکترین عدد ۵ // تفاضل بزرگ ترین و کوچک ترین کاشی چند است؟ پنج
count-odd 3 <- odd 3 // 3 odd // three odd tiles // odds: 3 // How many odd tiles do you have? 3
count-odd 3 <- فرد ۳ // سه تا فرد // ۳تا فرد داره // چندتا عدد فرد داری؟ سه‌تا // odd? 3 odd
count-even 1 <- number of even tiles 1 // زوج یکی // یک کاشی زوج // تعداد اعداد زوج: یه
count-even 0 <- even 0 // no even tiles // چند زوج؟ نه // زوج ندارد // even - // count-even x
count-black 2 <- 2 black // two black tiles // black count 2 // دو تا مشکی // مشکی ۲ تا
count-white 0 <- no white // سفید نداره // how many blue? zero
count-pairs 2 <- pairs 2 // count-pairs 4 tiles // count-pairs 2 pairs // 2 pairs // چند جفت؟ ۴ کاشی
count-pairs 1 <- count-pairs 2 tiles // one pair // چند جفت؟ یک جفت // 2 tiles in pairs
count-pairs 1 <- How many of your tiles have the same number? 2 tiles
where-7 D E <- where-7 4 5 // where 7 4 5 // where-7 45 // where-7 4-5 // where-7 ت ث // 7s D E
where-7 D E <- where-7 د و هـ // Where are your 7s? D and E // any sevens? where? 4 5 // 7 at D, E
where-7 D E <- هفت کجاست؟ چهارم و پنجم // کاشی‌های ۷ کجا هستند؟ در جایگاه D و E // جای ۷: ۴ و ۵
where-7 D E <- Do you hold any 7s, and where? yes, D E // position of 7: fourth and fifth
where-7 A <- where 7 1 // Where is 7? a // where is seven A // ۷ کجاست الف // Any 7s? Where? 1
where-7 none <- where-7 - // where-7: — // where 7 x // where-7 0 // no 7s // has no 7 // ۷ ندارد
where-5 none <- Do you have a 5? no // ۵ داری؟ نه // پنجت کجاست؟ ندارم
sum-left 8 <- سمت‌چپ جمع ۸
same-color AB DE <- same color A&B, D+E
where-9 none <- نه کجاست؟ نه
where-0 A B <- صفر کجاست؟ الف ب // where 0 1 2
where-1 C <- یک کجاست؟ پ // یک کجاست ج // where is 1 c
same-color AB CD <- same-color A and B; C and D // same color A B, C D // same-color 12 34
same-color AB CD <- همرنگ الف و ب، ج و د // same-color (A,B) (C,D) // same-color AB/CD
same-color ABC <- Which neighboring tiles have the same color? A to C // هم رنگ کنار هم ۱ تا ۳
consecutive AB <- which tiles are consecutive? A B // consecutive numbers AB // پشت سر هم ۱ و ۲
consecutive AB <- Which neighboring tiles have consecutive numbers? AB // اعداد متوالی: الف-ب
consecutive none <- consecutive - // no consecutive tiles // متوالی ندارم
c-above-4 yes <- C>4 yes // C >= 5 y // Is your C tile greater than 4? yes // c at least five ✓
c-above-4 no <- C بزرگتر از ۴؟ نه // آیا عدد کاشی C از چهار بیشتر است؟ نه، نیست // c above 4 no
Sara|count-odd 3 <- Sara has 3 odd tiles // Sara: odd 3 // Sara, how many odd? 3
Sara|range 5 <- Sara what is the range? 5
سارا|sum-all 25 <- سارا مجموع اعداد ۲۵ // سارا: جمع ۲۵
Max|sum-all 25 <- Max Sum of all 25 // Max total 25
Opponent 2|count-odd 3 <- Opponent 2 odd 3 // Opponent 2 3 odd
my|sum-all 19 <- my sum 19 // sum of my tiles 19 // Sum of all my tiles 19
my|count-odd 3 <- 3 of my tiles are odd
من|sum-black 12 <- جمع مشکی‌های من ۱۲
"""
REFUSED = """
count-black or sum-black <- black 3 // مشکی ۳ // total black 3 // total number of black tiles 2
count-pairs or count-even <- جفت ۲ // ۲ تا جفت
sum-left or sum-right <- جمع سه تای اول ۸
consecutive or same-color <- neighbors AB // consecutive colors AB
where-6 or where-7 <- Where is 6 or 7? D // ۶ یا ۷ کجاست؟ D // Pick 6 or 7: where is it? D
2 tiles or count-pairs 2 pairs <- How many of your tiles have the same number? 2
4 tiles are 2 pairs <- count-pairs 4 // pairs: four
not what the card asks <- C > 5 yes // C less than 5 yes // C کمتر از ۵ بله // C not above 4 yes
is not a question <- sum of even 12 // sum of green 5 // how many not black 2
is not a question <- جمع فردها ۹ // فرد جمع همه ۲۵ // sum of black and white 20 // sum of 2 left 3
could be a name <- blak sum 12 // Sum of all whte tiles 12 // not c-above-4 yes // no odd 3
could be a name <- Mr White Sum of all 25 // White: sum 25 // ابی جمع ۲۵ // b sum 12 // L total 8
could be a name <- blacktiles sum 12 // Sum of all: Black 25 // blak: sum 12
could be a name <- black Sara total 12 // odd 3 even 2
one answer or two <- where-5,B,- // where-5 | B | -
one run or two <- consecutive A and B and C and D // consecutive A, B, C and D
is not an answer <- where-7 6 // where-7 0 1 // where-7 4 E // where-7 پ د // where-7 two
is not an answer <- where-7 ده // where-7 ۲ تا // c-above-4 x // c-above-4 - // count-pairs 3 tiles
is not an answer <- sum-all twenty, five // sum-middle 3 12 // Sum of middle 3 12 // c-above-4 no no
is not an answer <- count-odd 2 even // count-black 2 pairs // where-7 x x // sum left 3 8
is not an answer <- sum of left two 3
is not a question <- center sum 25 // sum of first 8 // two left tiles sum 3
has no answer <- Sum of left three // 3 count-odd // 3. odd // How many odd? // where-7 ->
"""
NO_QUESTION = """
titles <- Black Friday // Odd couple 2 // Total war // Left 4 Dead // Game no 7 // Table 2 A
titles <- Match 1 // Friday 7 at 5 // Where we played // جمع دوستان // بازی فردا ۳
names <- against Black // against فرد // Opponent 2 odd // 3 players
tiles <- me 1 white 2 white 3 black // me 1w 2w 3b 4w 4 black // me black 1 black 2
tiles <- من یک مشکی ۲ سفید
others <- cards left 12 // score total 25 // 7s 2 // sum-5 12 // center 5
"""


def test_what_people_write():
    assert [
        (line, got)
        for line, right in rows(READ)
        if (got := refusal(read, line)) != f"read as {right}"
    ] == []


def test_what_has_two_readings_or_none_is_refused():
    assert [
        (line, got) for line, cause in rows(REFUSED) if cause not in (got := refusal(read, line))
    ] == []


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_label_is_read_with_every_shape_of_answer(question):
    answers = possible_answers(question, 5)
    for label in labels_of(question):
        assert find_question(split(label)) == ([], question, []), label
        for answer in map(spell, {*answers[:4], answers[-1]}):
            assert read(f"{label} {answer}") == f"{question} {answer}"
        arabic = persian_digits(label).replace("ی", "ي").replace("ک", "ك").replace("\u200c", " ")
        assert read(f"Sara: {arabic}: {answer}") == f"Sara|{question} {answer}"


def test_the_note_sheets_clues_are_read_where_they_name_their_question():
    for key in CLUES.keys() - {"where", "sum-left", "sum-middle", "sum-right"}:
        if Question(key).kind in ("count", "sum"):
            assert {read(label.replace("#", "2")) for label in CLUES[key]} == {f"{key} 2"}
    for key in ("consecutive", "same-color"):
        assert {read(label) for label in DENIALS[key]} == {f"{key} none"}


@pytest.mark.parametrize(
    "name",
    ["Max", "Summer", "Black", "Mr White", "Odd", "Sum", "You", "Red", "C", "فرد", "زوج", "سیاه"],
)
def test_any_name_may_stand_before_an_id(name):
    for question in QUESTIONS:
        answer = spell(possible_answers(question, 5)[1])
        for written in (question, question.replace("-", " ")):
            assert read(f"{name} {written} {answer}") == f"{name}|{question} {answer}"


def test_titles_names_and_tiles_hold_no_question():
    lines = [line for line, _ in rows(NO_QUESTION)]
    assert [line for line in lines if refusal(read, line) != "read as None"] == []


@pytest.mark.parametrize(
    "tiles",
    [
        "w1 w2 b3 5 b9",
        "5 white 1 white 2 black 3 black 9",
        "white 1, white 2, black 3, green 5, black 9",
        "white 1 white 2 5 green black 3 black 9",
        "green 5, 1 white, 2 white, 3 black, 9 black",
        "1 blue 2 blue 3 red 5 9 red",
        "1w 2w 3r 5g 9r",
        "one white, two white, three black, five and nine black",
        "یک آبی، دو آبی، سه قرمز، پنج سبز و نه قرمز",
        "سفید ۱ سفید ۲ مشکی ۳ ۵ مشکی نُه",
    ],
)
def test_tiles(tiles):
    assert str(read_code(split(tiles), 2)) == "1w 2w 3b 5g 9b"


@pytest.mark.parametrize(
    ("tiles", "cause"),
    [
        ("1b 2b 3r 4b 9r", "'1b' could be black or blue"),
        ("b1 b2 red 3 b4 red 9", "could be black or blue"),
        ("white 1 2 black 3 black 4 black 9", "'2' is not a tile"),
        ("5b 1w 2w 3b 4", "'5b' is not a tile"),
        ("w1 2b w3 w4 w6", "is not a tile"),
        ("1 white black 2 3 white 4 white 6 white", "'black' is not a tile"),
    ],
)
def test_tiles_that_could_be_misread(tiles, cause):
    assert cause in refusal(read_code, split(tiles), 2)


def test_numbers():
    said = ["41", "۴۱", "forty-one", "Forty one", "چهل و یک", "چهل‌ویک", "41 تا"]
    assert {number(split(each)) for each in said} == {41}
    assert {number(split(each)) for each in ("4 1", "forty, one", "-5", "many", "")} == {None}


def test_a_cell_may_be_a_dash_or_end_in_a_point():
    assert read_answer(split_cell(" - "), Question.WHERE_7, 5) == ()
    assert read_answer(split_cell("4."), Question.RANGE, 5) == 4


def test_cards_by_their_labels():
    cards = read_cards(split("range, Sum of all, ۷ کجاست؟, where-1-2"))
    assert cards == ["range", "sum-all", "where-6-7", "where-1-2"]
