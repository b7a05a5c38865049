import pytest

from ramz import Code
from ramz.companion import MAX_BYTES, SheetError, parse
from ramz.text import persian_digits

CLEAN = """players 3
me 1w 2w 3b 5g 9b
Sara sum-middle 15
Ali where-7 C D
Ali consecutive none
Sara c-above-4 yes
Sara same-color AB
wrong 0b 1b 2b 3w 4b
"""
TWO, THREE, FOUR = (
    "me 0b 1b 2b 3b 4b\n",
    "players 3\nme 0b 1b 2b 3b 4b\n",
    "players 4\nme 0b 1b 2b 3b\n",
)


def test_a_clean_sheet():
    sheet = parse(CLEAN)
    assert (sheet.players, str(sheet.hand), sheet.names) == (3, "1w 2w 3b 5g 9b", ("Sara", "Ali"))
    assert sheet.entries == (
        (1, "sum-middle", 15),
        (2, "where-7", ("C", "D")),
        (2, "consecutive", ()),
        (1, "c-above-4", True),
        (1, "same-color", ("AB",)),
        Code.parse("0b 1b 2b 3w 4b"),
    )
    assert sheet.lines == (3, 4, 5, 6, 7, 8)
    assert (sheet.answer_counts, sheet.wrong) == ((3, 2), sheet.entries[-1:])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *[
            (" ", gap)
            for gap in (",", ", ", ";", "\t", ": ", "\xa0", "\u2009 ", "، ", '","', " - ")
        ],
        *[("\n", end) for end in ("\r\n", "\r", "\n\n", ",,\n,,,\n", ".\n", " # so\n", "\n• ")],
        *[("-", dash) for dash in ("–", "\u2011", "_", " ")],
        ("\n", "\u200f\n\u202b"),
        ("Sara", "\u2068Sara\u2069"),
        ("Ali w", "2. Ali w"),
        ("players 3", "Friday at Nima's, game 2\nplayers 3"),
        ("players 3", "Me and the family\n3 players"),
        ("players 3", "name,question,answer\nبازیکنان ۳"),
        ("1w 2w 3b 5g 9b", "9b 5 3b 2w 1w"),
        ("1w 2w 3b 5g 9b", "1w2w3b5g9b"),
        ("1w 2w 3b 5g 9b", "1 white, 2 white, 3 black, 5 green and 9 black"),
        ("1w 2w 3b 5g 9b", "W1 W2 B3 5 B9"),
        ("me 1w 2w 3b 5g 9b", "من ۱ سفيد، ۲سفید، ۳ مشكي، ۵ سبز و ۹ سیاه"),
        *[("C D", positions) for positions in ("cd", "C-D", "D C", "c and d", "C و D")],
        *[("AB", run) for run in ("a b", "A-B", "ba")],
        *[("none", none) for none in ("No", "هیچ‌کدام", "هيچ كدام", "ندارم")],
        *[("yes", yes) for yes in ("Y", "TRUE", "بله", "آره")],
        *[("15", number) for number in ("۱۵", "١٥", "１５", "15.0")],
        ("color", "Colour"),
        ("where-7", "**where-7**"),
        ("players", "```\nplayers"),
        ("wrong", "اشتباه"),
        ("wrong", "me sum-all 20\nplayers 3\nwrong"),
    ],
)
def test_other_spellings_give_the_same_sheet(old, new):
    assert old in CLEAN
    assert parse(CLEAN.replace(old, new)) == parse(CLEAN)


@pytest.mark.parametrize("change", [str.upper, str.lower, str.title, persian_digits])
def test_case_and_digits_do_not_matter(change):
    assert parse(change(CLEAN)).knowledge() == parse(CLEAN).knowledge()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1256"]
)
def test_a_file_in_any_usual_encoding(encoding):
    text = CLEAN.replace("Sara", "سارا")
    assert parse(text.encode(encoding)) == parse(text)


@pytest.mark.parametrize(
    ("said", "runs"),
    [
        ("AB DE", "AB DE"),
        ("d-e, a-b", "AB DE"),
        ("A B D E", "AB DE"),
        ("abde", "AB DE"),
        ("A-B C-D", "AB CD"),
        ("ABCD", "ABCD"),
        ("AB BC", "ABC"),
        ("A B C", "ABC"),
        ("B-D", "BCD"),
        ("B-C-D", "BCD"),
    ],
)
def test_runs(said, runs):
    assert parse(f"{TWO}consecutive {said}").entries[0].answer == tuple(runs.split())


def test_names_are_one_however_they_are_spelled():
    names = ["علي‌رضا كريمي", "Mary Jane", "علیرضا کریمی", "mary  jane", "علی رضا کریمی"]
    sheet = parse(THREE + "".join(f"{name}: range 5\n" for name in names))
    assert sheet.names == ("علي‌رضا كريمي", "Mary Jane")
    assert [fact.seat for fact in sheet.entries] == [1, 2, 1, 2, 1]


def test_two_players_need_no_count_and_no_name():
    sheet = parse(f"# A puzzle\n{TWO}sum-all 15\nsum-black none\nSara range 3")
    assert (sheet.players, sheet.names, sheet.lines) == (2, ("Sara",), (3, 4, 5))
    assert [fact.answer for fact in sheet.entries] == [15, 0, 3]


def test_seats_can_be_given_in_advance():
    sheet = parse(f"{FOUR}against Sara\nAli range 3\nOpponent 2 range 4\nSara range 5")
    assert sheet.names == ("Sara", "", "Ali")
    assert [fact.seat for fact in sheet.entries] == [3, 2, 1]


def test_a_title_is_kept():
    assert parse(f"Friday night\n\n{TWO}").title == "Friday night"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("me 0b 1b 2b 3b 7x", 1, "'7x' is not a tile; did you mean 7b or 7w?"),
        ("me 0b 1b 2b 7 3b", 1, "'7' is not a tile; did you mean 7b or 7w?"),
        ("me 0b 1b 2b 3b 5 black", 1, "'5 black' is not a tile; did you mean 5g?"),
        ("me 5 ob 2b 3b 4b", 1, "'ob' is not a tile"),
        ("me 10b 1b 2b 3b 4b", 1, "'10b' is not a tile"),
        ("\nme 0b 1b 2b 3b 3b", 2, "tile 3b is used 2 times"),
        ("me 5 5 5 0b 1b", 1, "tile 5g is used 3 times"),
        ("me 0b 1b 2b 3b", 1, "'players 4'"),
        ("players 4\n" + TWO, 2, "a code has 4 tiles, not 5"),
        (TWO + "wrong 0b 1b", 2, "5 tiles, not 2"),
        (TWO + "me 0w 1b 2b 3b 4b", 2, "an earlier 'me' line"),
        (THREE + "players 2", 3, "an earlier 'players' line"),
        ("players 5\n" + TWO, 1, "2, 3 or 4 players, not 5"),
        (TWO + "Sara sum-al 15", 2, "'sum-al' is not a question; did you mean sum-all?"),
        (TWO + "wehre-7 none", 2, "did you mean where-7?"),
        (TWO + "where-10 none", 2, "did you mean where-0 … where-9?"),
        (TWO + "where-1-2 A", 2, "did you mean where-1 or where-2?"),
        (TWO + "Sara how-many 3", 2, "'how-many' is not a question"),
        (TWO + "Sara sum-all", 2, "sum-all has no answer"),
        (TWO + "where-3", 2, "where-3 has no answer"),
        (TWO + "sum-all 99", 2, "between 4 and 41"),
        (TWO + "sum-all -5", 2, "'-5' is not an answer"),
        (TWO + "sum-all 1 5", 2, "'1 5' is not an answer"),
        (TWO + "sum-all 15.5", 2, "'15.5' is not an answer"),
        (TWO + "c-above-4 7", 2, "write it like c-above-4 yes"),
        (TWO + "where-7 A C", 2, "no code of 5 tiles answers where-7 with 'A C'"),
        (TWO + "where-7 C C", 2, "no code of 5 tiles"),
        (TWO + "same-color AB C", 2, "no code of 5 tiles"),
        (TWO + "consecutive A B C D", 2, "as in ABCD or AB CD"),
        (FOUR + "Sara where-9 E", 3, "no position E with four players"),
        (THREE + "sum-all 15", 3, "the name of who answered"),
        (TWO + "Sara range 5\nAli range 6", 3, "should it say 'players 3'?"),
        (TWO + "Sara range 5\nSarah sum-all 9", 3, "did you mean 'Sara'?"),
        (TWO + "x" * 61 + " range 5", 2, "too long for a name"),
        (TWO + "me sum-all 15", 2, "your own tiles answer sum-all with 10, not 15"),
        (TWO + "Sara range 5 Sara sum-all 9", 2, "one fact a line"),
        ("me 0b 1b 2b 3b 4b range 4", 1, "one fact a line"),
        (TWO + "Sara wrong 0b 1b 2b 3b 4b", 2, "after 'wrong' if you declared them"),
        (TWO + "she went for tea", 2, "put # before a comment"),
        # None of these is taken for a title.
        ("playrs 3\n" + TWO, 1, "did you mean players?"),
        ("players many\n" + TWO, 1, "2, 3 or 4 players, not 'many'"),
        ("hers 0b 1b 2b 3b 4b\n" + TWO, 1, "tiles go after 'me'"),
        ("Sara sum-al 15\n" + TWO, 1, "did you mean sum-all?"),
        ("Sara how-many 3\n" + TWO, 1, "not a question"),
        (f"Sara guess 15\n{TWO}Sara range 5", 1, "holds no question"),
        ("Sara #2 sum-all 15\n" + TWO, 1, "holds no question"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(SheetError) as refusal:
        parse(text)
    english, persian = refusal.value.text
    assert english.startswith(f"line {line}: ")
    assert refusal.value.line == line
    assert cause in english
    assert persian.startswith(f"خط {persian_digits(line)}: ")


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("", "no-hand"),
        ("players 3\nSara range 5", "no-hand"),
        (TWO + "\n" * 2000, "too-many-lines"),
        (TWO + "range 5\n" * 501, "too-many-lines"),
        (TWO + "#" * MAX_BYTES, "too-large"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0", "not-text"),
        (CLEAN.encode() + b"\0\0", "not-text"),
    ],
    ids=["empty", "no tiles", "long", "full", "large", "picture", "nul"],
)
def test_a_sheet_refused_as_a_whole(source, code):
    with pytest.raises(SheetError) as refusal:
        parse(source)
    assert refusal.value.code == code


def test_the_longest_sheet():
    assert len(parse(TWO + "range 5\n" * 500).entries) == 500
