"""The first lesson: a game for two."""

from __future__ import annotations

from collections.abc import Iterator

from ramz.coach.lessons.steps import Step, after_asking, start_game, to_write
from ramz.coach.notes.claims import Claim
from ramz.coach.wording.words import latin, letter, letters, player, say
from ramz.inference import Knowledge, stated_marks
from ramz.rules import Ask, Declare, Move

A, B, C, D, E = map(letter, range(5))


def steps() -> Iterator[Step]:
    """The order of tiles, asking, marking the sheet, a deduction, and declaring."""
    game = start_game(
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
        "Your code is at the bottom. {}'s lies face down at the top. Crack it first to win.",
        "کاشی‌های پایین رمز توست و کاشی‌های بالا رمز {}. رمزش را زودتر کشف کن تا ببری.",
        player(1),
    )
    yield step(
        None,
        "Tiles rise from left to right, {} to {}. Of equal numbers, black is left: see your 0s.",
        "کاشی‌ها از چپ به راست ({} تا {}) بزرگ می‌شوند. اگر دو کاشی هم‌عدد باشند، "
        "مشکی سمت چپ است؛ مثل صفرهای تو.",
        *(A, E),
    )
    yield step(
        Ask("where-8"),
        "On your turn, you ask a card. Tap “Where is 8 or 9?”, and choose 8.",
        "در نوبتت یک کارت می‌پرسی. کارتِ «8 یا 9 کجاست؟» را بزن و 8 را انتخاب کن.",
    )
    game = after_asking(game, "where-8")
    yield step(
        to_write(3, "8b"),
        "{} are 8s, and black lies left. Tap tile {} at the top, then the black 8 in the strip.",
        "{} هر دو 8 هستند و مشکی سمت چپ است. آن بالا کاشی {} را بزن و بعد، در نوار، 8 مشکی را.",
        *(letters([3, 4]), D),
    )
    yield step(
        to_write(4, "8w"), "Now tap {}, then the white 8.", "حالا {} را بزن و بعد 8 سفید را.", E
    )
    game = after_asking(game, "count-odd")
    yield step(
        Ask("sum-right"),
        "{} asked too, and your tiles answered. Now ask for the sum of the right three.",
        "{} هم پرسید و کاشی‌هایت خودشان پاسخ دادند. حالا جمع سه کاشی راست را بپرس.",
        player(1),
    )
    game = after_asking(game, "sum-right")
    yield step(
        to_write(2, "5g"),
        "An answer lies under its tiles: {} sum to 21, and two are 8s. So what is {}? Put it in.",
        "هر پاسخ زیر کاشی‌های خودش می‌آید: جمع {} می‌شود 21 و دوتایشان 8. پس {} چند است؟ یادداشتش کن.",
        *(letters([2, 3, 4]), C),
    )
    game = after_asking(game, "same-color")
    yield step(
        Ask("where-2"),
        "Yes: {}, and 5s are green. Two tiles to go. Ask for 2.",
        "آفرین: {} و 5 همیشه سبز است. دو کاشی مانده. 2 را بپرس.",
        latin("21 − 16 = 5"),
    )
    game = after_asking(game, "where-2")
    yield step(
        to_write(1, "2b"),
        "{} is a 2. There is one of each color, and you hold the white. Put the other at {}.",
        "در جایگاه {} عدد 2 است. از هر رنگ یکی هست و سفیدش دست توست. آن یکی را در {} بگذار.",
        *(B, B),
    )
    yield step(
        to_write(0, "1w"),
        "{} is lower than 2, and your own tiles are crossed off. Just one is left: put it at {}.",
        "{} از 2 کوچک‌تر است و کاشی‌های خودت خط خورده‌اند. تنها کاشیِ مانده را در {} بگذار.",
        *(A, A),
    )
    game = after_asking(game, "range")
    declaration = Declare(game.target(0))
    yield step(
        declaration,
        "You know the whole code. Tap Declare. With two players, a miss costs only the turn.",
        "حالا کل رمز را می‌دانی. «اعلام رمز» را بزن. در بازی دونفره با حدس نادرست فقط نوبتت می‌سوزد.",
    )
    game = game.play(declaration)
    yield step(
        None,
        "That is the whole game: ask, write down, reason, declare.",
        "کل بازی همین است: بپرس، یادداشت کن، استنتاج کن، اعلام کن.",
    )
