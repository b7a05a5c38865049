"""The coach's phrases, in both languages.

Digits are Latin, and `{seat2}` stands for a player's name. Whoever shows a text puts both right.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ramz.coach.notes.claims import Claim, Tiles, colored, colors, numbered, numbers
from ramz.coach.notes.clues import Row
from ramz.rules import POSITIONS, Answer, Question, Tile
from ramz.rules.pieces.labels import NAMES, TOPICS, filled, label_key
from ramz.text import Text, isolate

COLORS = {"b": Text("black", "مشکی"), "w": Text("white", "سفید"), "g": Text("green", "سبز")}
_AND, _OR = Text(" and ", " و "), Text(" or ", " یا ")


def say(en: str, fa: str, *parts: object) -> Text:
    """Fill in both sentences. A part that is a `Text` gives each its own language."""
    return Text(
        en.format(*(part.en if isinstance(part, Text) else part for part in parts)),
        fa.format(*(part.fa if isinstance(part, Text) else part for part in parts)),
    )


def sentence(text: Text) -> Text:
    return Text(f"{text.en[0].upper()}{text.en[1:]}.", f"{text.fa}.")


def joined(*sentences: Text) -> Text:
    return Text(*(" ".join(parts) for parts in zip(*sentences, strict=True)))


def listed(items: Iterable[object], either: bool = False) -> Text:
    *rest, last = [say("{}", "{}", item) for item in items]
    if not rest:
        return last
    head = Text(", ".join(item.en for item in rest), "، ".join(item.fa for item in rest))
    return say("{}{}{}", "{}{}{}", head, _OR if either else _AND, last)


def player(seat: Row) -> str:
    return f"{{seat{seat}}}"


def latin(text: object) -> Text:
    return Text(str(text), isolate(text))


def letter(at: int) -> Text:
    return latin(POSITIONS[at])


def letters(places: Iterable[int]) -> Text:
    return listed(map(letter, places))


def tile(which: Tile) -> Text:
    if which.color == "g":
        return Text("5", "5")
    return say("{1} {0}", "{0} {1}", which.number, COLORS[which.color])


def tiles(some: Iterable[Tile], either: bool = False) -> Text:
    """Tiles by number, with a color only where just one of the two is meant."""
    chosen = frozenset(some)
    bare, named = _parts(chosen)
    # Bare numbers go where no color can seem to apply to them: in Persian, a color follows.
    english, persian = listed([*bare, *named], either), listed([*named, *bare], either)
    if not bare and len(colors(chosen)) == 1:
        persian = say(
            "{1} {0}", "{0} {1}", listed(numbers(chosen), either), COLORS[min(chosen).color]
        )
    return Text(english.en, persian.fa)


def _parts(some: Tiles) -> tuple[list[int], list[Text]]:
    """The numbers that need no color, and the tiles that do."""
    groups = {number: numbered(number) & some for number in numbers(some)}
    bare = [number for number, each in groups.items() if len(each) > 1 or colors(each) == ["g"]]
    return bare, [tile(*each) for number, each in groups.items() if number not in bare]


def every(some: Tiles) -> Text:
    """The same where all are meant, so that a bare number can't be taken for one tile."""
    bare, named = _parts(some)
    return listed([*named, *(say("both {}s", "هر دو {}", number) for number in bare)])


def located(number: int, places: Answer) -> Text:
    return say("asked for {}, the answer was {}", "پاسخ «{} کجاست؟» {} بود", number, answer(places))


def _is_colors(some: Tiles) -> bool:
    return len(some) > 1 and some == colored(*colors(some))


def value(some: Tiles) -> Text:
    """What a slot is said to be: a color, or numbers and tiles."""
    if _is_colors(some):
        return listed((COLORS[color] for color in colors(some)), either=True)
    return tiles(some, either=True)


def stating(claims: Sequence[Claim], center: bool) -> Text:
    whole = listed(_stating(claim, center) for claim in claims)
    if len(claims) == 1 or any(claim.kind in ("color", "numbers") for claim in claims):
        return whole
    places, values = letters(it.at or 0 for it in claims), listed(value(it.tiles) for it in claims)
    return Text(whole.en, f"کاشی‌های {places.fa} به ترتیب می‌شوند {values.fa}")


def _stating(claim: Claim, center: bool) -> Text:
    if claim.at is None:
        gone = tiles(claim.tiles, either=True)
        return say("{} has no {}", "{1} در {0} نیست", target(center), gone)
    text = slot_is(claim.at, claim.tiles)
    if len(numbers(claim.tiles)) > 1:
        return text
    return Text(text.en, f"{letter(claim.at).fa} می‌شود {value(claim.tiles).fa}")


def target(center: bool) -> Text:
    return Text("the center", "رمز مرکزی") if center else Text("the code", "رمز")


def slot_is(at: int, some: Tiles) -> Text:
    # In Persian a word must part the letter from the number, or the two read as a list.
    bare, named = _parts(some)
    first, *more = [it.fa for it in named] + list(map(str, bare))
    if _is_colors(some):
        persian = "کاشی {} {} است"
    elif more:
        persian = f"{{}} یا {first} است یا {' یا '.join(more)}"
    else:
        persian = "کاشی {} برابر {} است" if bare else "در جایگاه {} کاشی {} است"
    return say("{} is {}", persian, letter(at), value(some))


def within(row: Row, text: Text) -> Text:
    if row is None:
        return say("in the center, {}", "در رمز مرکزی، {}", text)
    return say("in {}'s hand, {}", "در دست {}، {}", player(row), text)


def placed(row: Row, center: bool, text: Text) -> Text:
    """A sentence, with the row that it is about if the sheet has several."""
    return sentence(within(row, text) if center else text)


def topic(question: Question, row: Row = None) -> Text:
    """What a question asks for, in an opponent's hand if the row names one."""
    text = Text(*(filled(label, question) for label in TOPICS[label_key(question)]))
    return text if row is None else say("{} in {}'s hand", "{} در دست {}", text, player(row))


def reply(question: Question, row: Row = None) -> Text:
    """The same as the subject of a sentence. Persian names the card, whose answer is meant."""
    name = TOPICS[question].fa if question in TOPICS else filled(NAMES["where"].fa, question)
    whose = "" if row is None else f" {player(row)} به"
    return Text(topic(question, row).en, f"پاسخ{whose} «{name}»")


def answer(said: Answer) -> Text:
    if isinstance(said, bool):
        return Text("yes", "بله") if said else Text("no", "نه")
    if isinstance(said, tuple):
        return latin(" ".join(said)) if said else Text("none", "هیچ")
    return Text(str(said), str(said))


def are(places: Sequence[int], found: Sequence[int]) -> Text:
    """Numbers that are known, such as "D and E are 8s"."""
    if len(places) == 1:
        return say("{} is {}", "کاشی {} برابر {} است", letter(places[0]), found[0])
    if len(set(found)) == 1:
        return say("{} are {}s", "{} هر دو {} هستند", letters(places), found[0])
    return say("{} are {}", "{} به ترتیب {} هستند", letters(places), listed(found))


def are_colored(places: Sequence[int], color: str) -> Text:
    if len(places) == 1:
        return slot_is(places[0], colored(color))
    return say("{} are {}", "کاشی‌های {} {} هستند", letters(places), COLORS[color])


def percent(chance: float) -> Text:
    """A chance, never rounded to a certainty or to nothing."""
    whole = 100 if chance == 1 else min(round(100 * chance), 99)
    if chance and not whole:
        return Text("under 1%", "کمتر از 1٪")
    return Text(f"{whole}%", f"{whole}٪")


def codes(count: float) -> Text:
    whole = max(1, round(count))
    return Text(f"{whole} code{'s' * (whole != 1)}", f"{whole} رمز ممکن")
