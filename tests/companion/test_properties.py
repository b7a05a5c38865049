from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from ramz import QUESTIONS, TILES, Code
from ramz.companion import Sheet, SheetError, parse, write
from ramz.companion.parsing import keywords
from ramz.inference import Fact, possible_answers
from ramz.rules import code_length

thorough = settings(deadline=None, max_examples=200)
PLAIN_NAMES = ["Sara", "Mary Jane", "علی‌رضا", "O'Neil, Jr", "Player 2", "<b>", "🙂"]
ODD_NAMES = [
    "",
    "me",
    "range",
    "Opponent 2",
    "sara",
    "a#b",
    "1. x",
    "wrong",
    "sum",
    "a\nb",
    "0b 1b",
]
KEYWORDS = sorted(keywords.PLAYERS | keywords.OWN | keywords.WRONG | keywords.AGAINST)
VOCABULARY = [*QUESTIONS, *KEYWORDS, *map(str, TILES), *PLAIN_NAMES, *ODD_NAMES, *"35ABE-#\n\n"]


@st.composite
def sheets(draw, names):
    players = draw(st.sampled_from([2, 3, 4]))
    length = code_length(players)
    codes = st.permutations(TILES).map(lambda tiles: Code(tiles[:length]))
    facts = st.sampled_from(QUESTIONS).flatmap(
        lambda question: st.builds(
            Fact,
            st.integers(1, players - 1),
            st.just(question),
            st.sampled_from(possible_answers(question, length)),
        )
    )
    named = draw(st.lists(names, min_size=players - 1, max_size=players - 1, unique=True))
    return Sheet(players, draw(codes), tuple(named), tuple(draw(st.lists(facts | codes))))


def read_or_refused(source):
    """Any error but the parser's own fails the test, and so does one unfit for a single line."""
    try:
        return parse(source)
    except SheetError as error:
        refusal = error
    assert all(message and "\n" not in message for message in refusal.text)
    return None


@thorough
@given(sheets(st.sampled_from([*PLAIN_NAMES, ""])))
def test_a_written_sheet_reads_back(sheet):
    assert parse(write(sheet)) == sheet


@thorough
@given(sheets(st.text() | st.sampled_from(PLAIN_NAMES + ODD_NAMES)))
def test_no_name_changes_what_a_written_sheet_says(sheet):
    read = parse(write(sheet))
    assert replace(read, names=sheet.names) == sheet
    assert parse(write(read)) == read


@thorough
@given(st.binary() | st.text() | st.lists(st.sampled_from(VOCABULARY)).map(" ".join))
def test_anything_is_read_or_refused(source):
    read_or_refused(source)
    if isinstance(source, str):
        read_or_refused(f"me 0b 1b 2b 3b 4b\n{source}")


@thorough
@given(sheets(st.sampled_from(PLAIN_NAMES)), st.data())
def test_a_typo_never_makes_an_entry_vanish(sheet, data):
    text = write(sheet)
    at = data.draw(st.sampled_from([at for at, char in enumerate(text) if char != "\n"]))
    typo = data.draw(st.text(st.characters(exclude_characters="#"), max_size=2))
    if read := read_or_refused(text[:at] + typo + text[at + 1 :]):
        assert len(read.entries) >= len(sheet.entries)
