"""The Persian keeps to one word for each thing, in Python and in the client alike."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PLACES = ("src/ramz/**/*.py", "web/src/**/*.ts*", "web/index.html", "web/public/*.webmanifest")
# These list what a person may type, in any spelling.
ACCEPTED_INPUT = (
    "parsing/keywords.py",
    "parsing/spelling.py",
    "parsing/terms.py",
    "parsing/words.py",
    "parsing/vocabulary/",
)
FILES = [path for place in ("*.fa.md", "docs/*.fa.md", *PLACES) for path in ROOT.glob(place)]
LINES = [
    (f"{path.relative_to(ROOT)}:{number}", line)
    for path in FILES
    if not any(place in path.as_posix() for place in ACCEPTED_INPUT)
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    if re.search("[آ-ی]", line)
]

# The word to use, and what must not stand in its place.
TERMS = {
    "جایگاه": r'(?<!"Home", ")\bخانه',
    "حدس نادرست": "اعلام (نادرست|اشتباه|غلط)",
    "برد مشترک": "تساوی|مساوی",
    "کشف": "رمز (باز|پیدا) ش|رمز( حریف| مرکزی)? را پیدا",
    "رمز ممکن": "رمز باقی",
    "یادداشت خودکار": "کمک روی برگه|به گفته کمک",
    "فایل بازی": r"\bسابقه",
    "بازی": "یک دست دیگر|امتیاز دست",
    "پاسخ": "جواب",
    "سؤال": "سوال",
    "سؤال‌کننده": "پرسنده",
    "استنتاج": "استدلال",
    "آفلاین": "غایب|وصل نیست",
    "دونفره": "(دو|سه|چهار|[۲۳۴}]) نفره",
    "بازیکن‌ها": "(?<!player بازیکن )بازیکنان",
    "جدید": "(میز|برگه|بازی|معما|حالت|لینک)(ی|های|‌های)? تازه",
    "سه کاشی": "سه تای",
    "جفتِ هم‌عدد": "چند جفت؟|تعداد جفت‌ها\\b(?!ی)",
    "برنامه": "رمز را (باز نگه|با دستور)",
    "کامپیوتر": "رایانه",
    "صفحه": "زبانه\\b",
}


def test_both_python_and_the_client_are_read():
    assert {"src", "web"} <= {Path(place).parts[0] for place, _ in LINES}


@pytest.mark.parametrize(("term", "others"), TERMS.items(), ids=range(len(TERMS)))
def test_a_settled_term_has_no_rival(term, others):
    assert [place for place, line in LINES if re.search(others, line)] == [], f"write {term}"
