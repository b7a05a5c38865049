"""The second lesson: the race for the center."""

from __future__ import annotations

from collections.abc import Iterator

from ramz.coach.lessons.steps import Step, after_asking, start_game, to_write
from ramz.coach.notes.claims import ALL, Claim
from ramz.coach.wording.words import latin, letter, player, say
from ramz.inference import Knowledge, Marks, exact_marks, solve, stated_marks
from ramz.rules import Ask, Declare, Move

A, B, C, D, E = map(letter, range(5))


def steps() -> Iterator[Step]:
    """The center code is what nobody holds."""
    game = start_game(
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
        "در بازی سه‌نفره و چهارنفره همه دنبال رمز مرکزی‌اند: کاشی‌هایی که دست هیچ‌کس نیست.",
    )
    yield step(
        Ask("sum-all"),
        "Both others answer, each about their own tiles. Ask for the sum of all.",
        "هر دو حریف پاسخ می‌دهند، هر کدام درباره دست خودش. جمع همه را بپرس.",
    )
    game = after_asking(game, "sum-all")
    exact = exact_marks(solve(game.view(0)))
    marks = Marks({**exact.rows, None: (ALL,) * 5}, exact.crossed)
    yield step(
        None,
        "Lucky! A sum of 4 can only be {}, and 41 only {}. The strip shows who holds what.",
        "چه شانسی! جمع 4 فقط با {} درمی‌آید و جمع 41 فقط با {}. نوار نشان می‌دهد هر کاشی دست کیست.",
        *(latin("0+0+1+1+2"), latin("7+8+8+9+9")),
    )
    game = after_asking(game, "where-0", "count-pairs")
    yield step(
        Ask("count-black"),
        "Which 7 does {} hold? The other is in the center. Ask how many are black.",
        "کدام 7 دست {} است؟ آن یکی در مرکز است. بپرس چند تا مشکی دارند.",
        player(2),
    )
    game = after_asking(game, "count-black")
    yield step(
        to_write(None, "7w"),
        "{}'s two blacks are the 8 and 9, so the 7 is white. Tap it in the strip to cross it out.",
        "دو مشکیِ {} همان 8 و 9 است، پس 7 او سفید است. آن را در نوار بزن تا خط بخورد.",
        player(2),
    )
    game = after_asking(game, "c-above-4", "sum-middle")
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
        "نفرهای بعدی یک نوبت آخر داشتند و از آن گذشتند. حالا برای هر میزی آماده‌ای.",
    )
