"""Model-written sheets in the layouts that people use, against the same facts as a clean sheet."""

from dataclasses import replace

import pytest

from ramz import QUESTIONS, Code
from ramz.companion import MAX_BYTES, Sheet, SheetError, parse, write
from ramz.inference import Fact, solve

TILES = "1w 2w 3b 4w 9b"
ME = f"me {TILES}\n"
THREE = f"players 3\n{ME}"
DUEL = f"{ME}Sara sum-all 25\nSara count-even 3"
TABLE = f"{THREE}Sara sum-all 25\nAli sum-all 23\nSara where-7 D E\nAli where-7 none"


def facts(sheet):
    return sheet.players, sheet.hand, sorted(sheet.entries, key=str)


@pytest.mark.parametrize(
    ("text", "players", "codes"),
    [
        (f"wrong b0 g5 b6 b7 w7\n{ME}sum-all 25\nwhere-7 D E\nwhere-5 B", 2, 3),
        (f"question\tSara\tAli\nwhere-8\tD\tE\nwhere-5\tB\t-\n{ME}", 3, 209),
        (f"{THREE}1,Sara,sum-all,25\n2,Sara,count-even,2", 3, 2266),
        (f"{ME}my sum-all 19\ncount-even 2", 2, 700),
        (f"3 player game\n{ME}Sara sum-all 25", 3, 2287),
        ("me w1 w2 b3 w4 b9\nsum-all 25", 2, 160),
        (f"{THREE}card\tSara\tAli\nsum-all\t25\t23\ncount-even\t2\t4", 3, 96),
        (f"جمع همه ۲۵\nچند زوج؟ ۲\n{ME}", 2, 103),
    ],
)
def test_sheets_that_are_easily_miscounted(text, players, codes):
    sheet = parse(text)
    assert (sheet.players, solve(sheet.knowledge()).codes) == (players, codes)


@pytest.mark.parametrize(
    "text",
    [
        *[f"{mine} {TILES}\nsum-all 25\ncount-even 3" for mine in ("My tiles:", "کاشی‌های من")],
        f"My tiles:\n{TILES}\nSara:\nsum-all 25\ncount-even 3",
        *[f"{DUEL}\n{own} range 8" for own in ("my", "I", "Mine:", "خودم", "Sara asked me")],
        f"{ME}Sara's sum-all 25\nSara said count-even 3",
        f"{ME}I asked Sara sum-all 25\nاز Sara پرسیدم count-even 3",
        f"{ME}Sara sum-all 25\nshe count-even 3",
        f"{ME}حریف,sum-all,25.\nحریف,count-even,3.",
        f"{ME}1 sum-all 25\n2 count-even 3",
        f"{ME}Turn 1\nsum-all → 25\nدور دوم\ncount-even -> 3",
        f"{ME}Q1: sum-all 25\n(2) count-even 3",
        f"{ME}> - [x] sum-all 25\n۲- count-even 3",
        f"{ME}sum-all?\n25\ncount-even?\nSara: 3",
        f"{ME}sum-all: Sara 25\ncount-even: Sara 3, me 2",
        f"{ME}Me\nrange 8\nSara\nsum-all 25\ncount-even 3",
        f"{ME}## Me\nrange 8\n## Sara\nsum-all 25\ncount-even 3",
        f"{ME}question,Reza (me),Sara\nsum-all,19,25\ncount-even,,3\nReza range 8",
        f"{ME}question,Sara,codes left\nsum-all,25,160\ncount-even,3,4",
        f"{ME}question,answer\nsum-all,25\ncount-even,3",
        f"{ME}asked by,card,answer\nme,sum-all,25\nme,count-even,3",
        f"Game 2, 30/12/2026 21:03\nBlack Friday\nجمع دوستان\n{DUEL}",
        f"{ME}21:03 Sara: sum-all 25\n21:05 count-even 3",
        # One person's notes, and then chats.
        f"[21:01] Reza: {ME}[21:03] Reza: sum-all 25\ncount-even 3",
        f"{ME}[30/12/2026, 21:03:15] Sara: sum-all 25\n[30/12/2026, 21:04:00] Sara: count-even 3",
        f"Reza, [30.12.2026 21:01]\n{ME}\nSara, [30.12.2026 21:03]\nsum-all 25\nmy count-even 3\n"
        "Reza, [30.12.2026 21:04]\nrange 8\nthanks!",
        f"12/30/26, 9:01\u202fPM - Reza: {ME}12/30/26, 9:02 PM - Reza: sum-all?\n"
        "12/30/26, 9:03 PM - Sara: 25\n12/30/26, 9:04 PM - Reza: Sara count-even 3",
    ],
)
def test_layouts_for_two(text):
    assert facts(parse(text)) == facts(parse(DUEL))


@pytest.mark.parametrize(
    "text",
    [
        *[
            TABLE.replace("players 3", count)
            for count in (
                *("three players", "A 3-player game", "بازی سه نفره", "سه‌نفره", "۳نفره"),
                *("2 opponents", "Friday night, 3 players", "players: me, Sara and Ali"),
                *("against Sara and Ali", "تعداد بازیکن‌ها: سه", "Game for three"),
            )
        ],
        *[
            ME + "question,Sara,Ali\nsum-all,25,23\nwhere-7,D E,-".replace(",", delimiter)
            for delimiter in (",", ";", "،", "\t", " | ", "    ")
        ],
        f"{ME}question Sara Ali\nsum all 25 23\nwhere 7 DE none",
        f"{ME}| # | Card | Sara | Ali |\n|--|:-:|--|--|\n|1|sum-all|25|23|\n|2|where-7|D, E|x|",
        f'{ME},,,\n"",Sara,me,Ali,\nsum-all,25,19,23,\nwhere-7,"D,E",,,\nwhere-7,,,none,',
        f"{ME}Sara\tAli\nsum-all\t25\t23\nwhere-7\tDE\nwhere-7\t\t-",
        f"{ME}نوبت،سؤال،Sara،Ali،توضیح\n۱،sum-all،۲۵،۲۳،سریع\n۲،where-7،DE،هیچ،",
        f"{ME}\tsum-all\twhere-7\nSara\t25\tD E\nme\t19\t\nAli\t23\t-",
        f"{THREE}card,answer,who\nsum-all,25,Sara\nsum-all,23,Ali\nwhere-7,DE,Sara\nwhere-7,-,Ali",
        f"{ME}sum-all: Sara 25, Ali 23\nwhere-7: Sara D, E, Ali -",
        f"{ME}sum-all Sara 25 and Ali 23\nwhere-7\n- Sara: D and E\n- Ali: none",
        f"{ME}Sara\nsum-all 25\nwhere-7 D E\n\n**Ali**\nsum-all 23\nwhere-7 none",
        f"{THREE}## Sara\nsum-all 25\nwhere-7 D E\n## Ali\nsum-all 23\nwhere-7 none",
        f"[۱۴۰۵/۱۰/۹، ۹:۰۱ ب.ظ.] رضا: {THREE}[۱۴۰۵/۱۰/۹، ۹:۰۳ ب.ظ.] Sara: sum-all 25\n"
        "where-7 DE\nAli, [۹ دی ۱۴۰۵ ۲۱:۰۴]\nsum-all 23\nwhere-7 none",
    ],
)
def test_layouts_for_three(text):
    sheet = parse(text)
    assert (facts(sheet), sheet.names) == (facts(parse(TABLE)), ("Sara", "Ali"))


def test_two_who_give_one_answer():
    sheet = parse(f"{TABLE}\nSara and Ali where-0 none")
    assert sheet.entries[-2:] == ((1, "where-0", ()), (2, "where-0", ()))


@pytest.mark.parametrize("names", [("Mina", "Sina"), ("Player 1", "Player 2"), ("A", "B")])
def test_names_that_are_two_people(names):
    assert parse(f"{THREE}{names[0]} range 5\n{names[1]} sum-all 9").names == names


@pytest.mark.parametrize("other", ["Sarah", "Sana", "Sara K", "S", "سارا", "Sara 2", "حریف"])
def test_names_that_may_be_one_person_leave_a_doubt_unless_side_by_side(other):
    lines = f"Sara range 5\n{other} sum-all 9\n"
    ((line, doubt),) = parse(THREE + lines).doubts
    assert (line, doubt.en) == (4, f"'Sara' and '{other}' were read as two opponents")
    assert not parse(f"Friday\n{THREE}{lines}Sara sum-all 20").doubts
    assert parse(f"{THREE}{lines}Sara sum-all 20").names == ("Sara", other)
    assert parse(f"{THREE}against Sara\nagainst {other}\n{lines}").names == ("Sara", other)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        *[(f"{fact}\n{DUEL}", 1, fact) for fact in ("tot 25", "Sara 25", "7 D", "کل ۲۵", "zoj 2")],
        (f"zigzag 25\nrange 5\n{ME}", 1, "25"),
        (f"{THREE}Sara range 5\nshe sum-all 9", 4, "could be 'Sara' or another opponent"),
        (f"{THREE}Sara range 5\nboth where-7 none", 4, "both"),
        (f"players 2\n{ME}my range 8\nmy sum-all 18", 4, "your own tiles answer"),
        (f"me, Sara, Ali\n{DUEL}", 1, "more than one opponent"),
        (f"{ME}Her questions:\nsum 19", 2, "Her questions"),
        (f"{ME}Sara might have 3 odd", 2, "doesn't look like a name"),
        (f"{ME}black sum of ABC 3", 2, "ABC"),
        (f"lucky D E\n{DUEL}", 1, "lucky"),
        (f"b0 g5 b6 b7 w7\n{DUEL}", 1, "tiles go after"),
        (f"# 3 player game\n{DUEL}", 1, "a remark or a sign of more than one opponent"),
        (f"Evening with Sara and Ali\n{DUEL}", 1, "more than one opponent"),
        (f"{ME}where-8\tD\tE\nwhere-7\tB\tC", 2, "one answer or a sign of more"),
        (f"{ME}Sara Ali\nwhere-8 D E", 2, "one heading or a sign of more"),
        (f"Sara\tAli\n\tsum-all 23\nrange 5\t\n{ME}", 1, "one heading or a sign of more"),
        (f"card,answer,answer\nwhere-8,D,E\nsum-all,25\n{ME}", 1, "one heading or a sign"),
        (f"{ME}## Sara\nrange 5\n## Ali\nsum-all 9", 4, "a comment or a second opponent"),
        (f"{ME}#1 Sara range 5", 2, "a numbered line or a comment"),
        (f"{ME}maybe range 5", 2, "maybe"),
        (f"{ME}range 5\nleft sum-all 9", 3, "'left' doesn't look like a name"),
        (f"{ME}// Sara range 5", 2, "doesn't look like a name"),
        (f"{THREE}both where-7 none", 3, "both"),
        (f"{THREE}center range 5", 3, "answers no questions"),
        (f"{ME}range 5\ntea\nsum-all 20", 3, "'tea' holds no question"),
        (f"{ME}sum-all roughly 25", 2, "a name or part of the answer"),
        (f"{ME}sum-all over 25\nrange over 5", 2, "not an answer"),
        (f"{ME}Sara asked sum-all 19", 2, "who asked or who answered"),
        (f"{THREE}Sara -> Ali range 5", 3, "who asked or who answered"),
        (f"{ME}Sara and Ali where-7 none", 2, "one name or several"),
        (f"{THREE}1 range 5\n2 sum-all 20", 3, "a turn or a player"),
        (f"{ME}you sum-all 19", 2, "you, whose tiles give these answers, or an opponent"),
        (f"{ME}Reza sum-all 19\nrange 5", 2, "or an opponent"),
        (f"{ME}card,Reza,Sara\nsum-all,19,25", 3, "'Reza' could be you"),
        (f"players 2\n{ME}card,Sara,Ali\nrange,5,6", 3, "one name too many"),
        (f"{ME}card,Sara,Ali\nwhere-7,C,D,none", 3, "unclear who said what"),
        (f"{ME}card  Sara  Ali\nrange      5", 3, "unclear who said what"),
        (f"{ME}card,Sara,me\nwhere-7 C D", 3, "not laid out like the table"),
        (f"{ME}card,Sara,Ali\ncount-odd,-,2", 3, "an answer to count-odd or no answer at all"),
        (f"{ME}Sara:\nrange 5\nwrong 0b 1b 2b 3w 4b", 4, "your own declaration or an opponent's"),
        (f"{THREE}Sara\nrange 5\nAli range 6\nsum-all 20", 6, "who answered"),
        (f"{DUEL}\nGame 2\nSara range 5", 4, "another game"),
        (f"{DUEL}\n# بازی بعد\nSara range 5", 4, "another game"),
        (f"{THREE}[21:03] Sara: range 5", 3, "who answered or only who sent the message"),
        (f"{ME}[21:03] Reza: sum-all 19\n[21:04] Sara: range 5", 2, "'Reza' could be you"),
        (f"[21:01] Reza: {DUEL}\n[21:04] Sara: sorry, I miscounted", 4, "miscounted"),
        (f"{ME}sum-all?\nrange 5", 2, "has no answer"),
    ],
)
def test_nothing_is_guessed(text, line, cause):
    with pytest.raises(SheetError) as refusal:
        parse(text)
    assert cause in refusal.value.text.en
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("Sara's sum 25", "Sara sum-all 25"),
        ("7: D E\nپنج: ندارد", "where-7 D E\nwhere-5 none"),
        ("Where are your #5 tiles? B # sure", "where-5 B"),
        ("sum of ABC 8\nB+C+D = 15\nجمع CDE ۱۹", "sum-left 8\nsum-middle 15\nsum-right 19"),
        ("same-color A+B+C", "same-color ABC"),
        ("Q: where is 7? A: B", "where-7 B"),
        ("هفت کجاست؟\nج: ب", "where-7 B"),
        ("7 at position 4 and 5\n۵ جایگاه ۲ و ۳", "where-7 D E\nwhere-5 B C"),
        ("2 position of 7: D\n5 in B", "where-7 D\nwhere-5 B"),
        ("گفتم جمع ۱۹\nفرد ۳", "count-odd 3"),
        ("از سارا پرسیدم جمع کاشی‌هات چنده گفت ۲۵", "سارا sum-all 25"),
    ],
)
def test_lines_typed_without_the_manual(text, clean):
    assert parse(ME + text) == parse(ME + clean)


def test_a_sum_by_its_positions_follows_the_hands_length():
    sheet = parse("players 4\nme 1w 2w 3b 9b\nSara sum of BCD 12\nAli sum BC 5")
    assert sheet.entries == ((1, "sum-right", 12), (2, "sum-middle", 5))


@pytest.mark.parametrize(
    ("text", "line", "reading"),
    [
        (f"{ME}sum-black نه", 2, "as 0, not as 9"),
        (f"players: Reza, Sara\n{DUEL}", 1, "you among them"),
        (f"# with Sara and Ali watching\n{DUEL}", 1, "for two players"),
    ],
)
def test_a_reading_in_doubt_is_named(text, line, reading):
    ((at, doubt),) = parse(text).doubts
    assert at == line
    assert reading in doubt.en


@pytest.mark.parametrize("top", ["Sara said 25", "سارا گفت ۲۵", "Sara has 3"])
def test_what_someone_said_is_no_title(top):
    with pytest.raises(SheetError) as refused:
        parse(f"{top}\n{ME}")
    assert refused.value.line == 1


@pytest.mark.parametrize("top", ["Cafe 3", "# 3 players would be better", "#1 Sara range 7"])
def test_what_may_have_been_a_fact_is_listed_as_not_counted(top):
    sheet = parse(f"{top}\n{DUEL}")
    assert (sheet, sheet.skipped) == (parse(DUEL), (1,))


def test_every_line_is_accounted_for():
    sheet = parse(f"Friday\n{THREE}Sara:\nrange 5 # or range 6\n# sum-all 20\nmy range 8")
    assert (sheet.lines, sheet.told) == ((5,), ("range",))
    roles = "title players hand names skipped skipped told"
    assert sheet.stated == tuple(enumerate(roles.split(), 1))


@pytest.mark.parametrize(
    "name", ["me", "خودم", "odd", "sum all", "7", "Opponent 2", "#1", "sara", "Sarah", "3 players"]
)
def test_any_name_and_title_are_written_and_read_again(name):
    entries = (Fact(1, QUESTIONS[0], ()), Fact(2, QUESTIONS[1], ("A",)))
    sheet = Sheet(3, Code.parse(TILES), (name, "Sara"), entries, title=name, told=QUESTIONS[2:5])
    read = parse(write(sheet))
    assert (read, read.title, read.told) == (sheet, name, sheet.told)


def test_control_characters_are_not_written():
    sheet = replace(parse(DUEL), names=("Sa\x1bra\0\u202e",), title="a\nrange 5")
    assert write(sheet).splitlines()[::3] == ["title: a range 5", "Sa ra sum-all 25"]


def test_the_fullest_sheet_is_written_and_read_again():
    table = parse(TABLE)
    names = ("🙂" * 60, "ش" * 60)
    sheet = replace(table, names=names, entries=table.entries[:1] * 500, told=QUESTIONS)
    assert len((text := write(sheet)).encode()) <= MAX_BYTES
    assert parse(text) == sheet
