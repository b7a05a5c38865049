"""Feeds the parser damaged and huge sheets: `python -m tests.companion.fuzzing COUNT`."""

import json
import random
import resource
import sys
from collections import Counter

from ramz.companion import MAX_BYTES, SheetError, parse, read_lines, write
from tests.companion.styles import STYLES, Scribe

PIECES = [
    *'\t\n\r,;|،#"-:[]()→ \0\x1b\u200c\u202e\ud800²۳x',
    "me ",
    " and ",
    "21:03",
    "'s",
    "9" * 5000,
]
PIECES += ["title:", "Opponent 2 is:", "against ", "players ", "wrong ", " asked ", "(me)", "\n\n"]
FLOODS = ['"', ",", "[", "[1:11", "1/", "> ", " ", "a ", "-", "a\n", "range: A 1 ", "|a", "1:11 "]
MOST_MEMORY = 1 << 30


def damaged(seed):
    chance = random.Random(seed)
    text = Scribe(seed).write(chance.choice(STYLES))
    for _ in range(chance.randint(1, 2)):
        at, start = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        piece = chance.choice([chance.choice(PIECES), text[start : start + 20], ""])
        text = text[:at] + piece + text[at + chance.choice([0, 1, 8]) :]
    return text


def outcome(text):
    try:
        sheet = parse(text)
    except SheetError as error:
        refusal = error
    else:
        assert len(sheet.lines) == len(sheet.entries)
        assert parse(write(sheet)).knowledge() == sheet.knowledge()
        return "read"
    assert all(message and "\n" not in message for message in refusal.text)
    assert refusal.line is None or 0 < refusal.line <= len(read_lines(text))
    return "refused"


def main(count):
    # Processor time, which a busy machine doesn't use up, and some twenty times what it takes.
    resource.setrlimit(resource.RLIMIT_CPU, (60 + count // 10,) * 2)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY,) * 2)
    floods = [flood * (MAX_BYTES // len(flood)) for flood in FLOODS]
    floods.append("me 0b 1b 2b 3b 4b" + "".join(f"\nn{at}x range 5" for at in range(999)))
    outcomes = Counter()
    for text in [*floods, *map(damaged, range(count))]:
        try:
            outcomes[outcome(text)] += 1
        except Exception as error:
            error.add_note(ascii(text[:2000]))
            raise
    print(json.dumps(outcomes))


if __name__ == "__main__":
    main(int(sys.argv[1]))
