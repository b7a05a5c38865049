"""Two guided games. Each step is a real view of a real game, with one thing to do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ramz.coach.claims import ALL, Claim
from ramz.coach.words import latin, letter, letters, player, say
from ramz.inference import Knowledge, Marks, exact_marks, solve, stated_marks
from ramz.rules import CARDS, Ask, Card, Code, Deal, Declare, Game, Move, Tile, View
from ramz.text import Text

A, B, C, D, E = map(letter, range(5))


class Step(NamedTuple):
    """`task` is a move to make or a mark to write. Without one, there is only the text to read."""

    text: Text
    view: View
    marks: Marks
    task: Move | Claim | None = None


def _start(*codes: str, cards: str) -> Game:
    first = [Card.parse(card) for card in cards.split()]
    deck = (*first, *(card for card in CARDS if card not in first))
    rows = tuple(map(Code.parse, codes))
    hands, center = (rows, None) if len(rows) == 2 else (rows[:-1], rows[-1])
    return Game.start(Deal(hands, center, deck))


def _asked(game: Game, *questions: str) -> Game:
    for question in questions:
        game = game.play(Ask(question))
    return game


def _write(at: int | None, tile: str) -> Claim:
    return Claim(None, at, frozenset([Tile.parse(tile)]))


def duel() -> Iterator[Step]:
    """The order of tiles, asking, marking the sheet, a deduction, and declaring."""
    game = _start(
        "0b 0w 1b 2w 7w",
        "1w 2b 5g 8b 8w",
        cards="where-8-9 sum-right count-odd same-color where-1-2 sum-white range count-black",
    )
    # Only one's own tiles are crossed off. The rest is for the learner to write.
    marks = stated_marks(Knowledge.from_view(game.view(0)))

    def step(task: Move | Claim | None, en: str, fa: str, *parts: object) -> Step:
        return Step(say(en, fa, *parts), game.view(0), marks, task)

    yield step(
        None,
        "The five tiles at the bottom are your code. {} hides five too. Name them first to win.",
        "پنج کاشی پایین، رمز توست. {} هم پنج کاشی پنهان دارد. زودتر رمزش را بگو تا ببری.",
        player(1),
    )
    yield step(
        None,
        "Tiles rise from left to right, {} to {}. Of equal numbers, black is left: see your 0s.",
        "کاشی‌ها از چپ به راست ({} تا {}) بزرگ می‌شوند. در عدد برابر، مشکی سمت چپ است؛ "
        "مثل صفرهای تو.",
        *(A, E),
    )
    yield step(
        Ask("where-8"),
        "On your turn, you ask a card. Tap the lit one, and ask for 8.",
        "در نوبتت یک کارت می‌پرسی. کارت روشن را بزن و 8 را بپرس.",
    )
    game = _asked(game, "where-8")
    yield step(
        _write(3, "8b"),
        "{} are 8s, and black lies left. Write it down: tap slot {}, then the black 8.",
        "{} هر دو 8 هستند و مشکی سمت چپ است. یادداشت کن: خانه {} را بزن و بعد 8 مشکی را.",
        *(letters([3, 4]), D),
    )
    yield step(_write(4, "8w"), "Now put the white 8 at {}.", "حالا 8 سفید را در {} بگذار.", E)
    game = _asked(game, "count-odd")
    yield step(
        Ask("sum-right"),
        "{} asked too, and your tiles answered. Now ask for the sum of the right three.",
        "{} هم پرسید و کاشی‌هایت خودشان پاسخ دادند. حالا جمع سه تای راست را بپرس.",
        player(1),
    )
    game = _asked(game, "sum-right")
    yield step(
        _write(2, "5g"),
        "{} sum to 21, and two of them are 8s. So what is {}? Put it on the sheet.",
        "جمع {} می‌شود 21 و دو تایشان 8 است. پس {} چند است؟ روی برگه بگذارش.",
        *(letters([2, 3, 4]), C),
    )
    game = _asked(game, "same-color")
    yield step(
        Ask("where-2"),
        "Yes: {}, and 5s are green. Two slots to go. Ask for 2.",
        "آفرین: {} و 5 همیشه سبز است. دو خانه مانده. 2 را بپرس.",
        latin("21 − 16 = 5"),
    )
    game = _asked(game, "where-2")
    yield step(
        _write(1, "2b"),
        "{} is a 2. There is one of each color, and you hold the white. Put the other at {}.",
        "عدد {}، 2 است. از هر رنگ یکی هست و سفیدش دست توست. آن یکی را در {} بگذار.",
        *(B, B),
    )
    yield step(
        _write(0, "1w"),
        "{} is lower than 2, and your own tiles are crossed off. Just one is left: put it at {}.",
        "{} از 2 کوچک‌تر است و کاشی‌های خودت خط خورده. فقط یکی می‌ماند: آن را در {} بگذار.",
        *(A, A),
    )
    game = _asked(game, "range")
    declaration = Declare(game.target(0))
    yield step(
        declaration,
        "You know the whole code. Tap Declare. With two players, a miss costs only the turn.",
        "همه رمز را می‌دانی. «اعلام رمز» را بزن. در بازی دو نفره، اشتباه فقط یک نوبت خرج دارد.",
    )
    game = game.play(declaration)
    yield step(
        None,
        "That is the whole game: ask, write down, reason, declare.",
        "همه بازی همین است: بپرس، یادداشت کن، استدلال کن، اعلام کن.",
    )


def center() -> Iterator[Step]:
    """The center code is what nobody holds."""
    game = _start(
        "2w 3b 4w 5g 6b",
        "0b 0w 1b 1w 2b",
        "7w 8b 8w 9b 9w",
        "3w 4b 5g 6w 7b",
        cards="sum-all count-black where-0 count-pairs sum-middle c-above-4",
    )
    marks = stated_marks(Knowledge.from_view(game.view(0)))

    def step(task: Move | Claim | None, en: str, fa: str, *parts: object) -> Step:
        return Step(say(en, fa, *parts), game.view(0), marks, task)

    yield step(
        None,
        "With three or four players, you all race to name the center: the tiles that nobody holds.",
        "در بازی سه و چهار نفره همه دنبال رمز مرکزی‌اند: کاشی‌هایی که دست هیچ‌کس نیست.",
    )
    yield step(
        Ask("sum-all"),
        "Both others answer, each about their own tiles. Ask for the sum of all.",
        "هر دو حریف پاسخ می‌دهند، هر کدام درباره دست خودش. جمع همه را بپرس.",
    )
    game = _asked(game, "sum-all")
    exact = exact_marks(solve(game.view(0)))
    marks = Marks({**exact.rows, None: (ALL,) * 5}, exact.crossed)
    yield step(
        None,
        "Lucky! 4 can only be {}, and 41 only {}. Those tiles are crossed off.",
        "چه شانسی! 4 فقط {} است و 41 فقط {}. این کاشی‌ها خط خوردند.",
        *(latin("0+0+1+1+2"), latin("7+8+8+9+9")),
    )
    game = _asked(game, "where-0", "count-pairs")
    yield step(
        Ask("count-black"),
        "Which 7 does {} hold? The other is in the center. Ask how many are black.",
        "کدام 7 دست {} است؟ آن یکی در مرکز است. بپرس چند تا مشکی دارند.",
        player(2),
    )
    game = _asked(game, "count-black")
    yield step(
        _write(None, "7w"),
        "{}'s two blacks are the 8 and the 9, so the 7 is white. Cross it out in the strip.",
        "دو مشکیِ {} همان 8 و 9 است، پس 7 او سفید است. در نوار کاشی‌ها آن را بزن تا خط بخورد.",
        player(2),
    )
    game = _asked(game, "c-above-4", "sum-middle")
    declaration = Declare(game.target(0))
    yield step(
        declaration,
        "The five tiles left in the strip are the center. Declare it. Here you get just one try.",
        "پنج کاشی در نوار مانده: همین رمز مرکزی است. اعلامش کن. اینجا فقط یک فرصت داری.",
    )
    game = game.play(declaration).play({"pass": True}).play({"pass": True})
    yield step(
        None,
        "The later seats had a last turn to match you, and passed. You are ready for any table.",
        "نفرهای بعدی یک نوبت آخر داشتند و گذشتند. حالا برای هر میزی آماده‌ای.",
    )


LESSONS: dict[str, Callable[[], Iterator[Step]]] = {"duel": duel, "center": center}
