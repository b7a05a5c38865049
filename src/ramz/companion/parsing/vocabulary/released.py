"""The labels of Ramz's first release. People have copied them into sheets, so they never change."""

RELEASED_LABELS = {
    "where": (
        "Where is #?",
        "# کجاست؟",
        "Do you hold any #s, and where?",
        "کاشی # داری؟ کجاست؟",
    ),
    "consecutive": (
        "Rising neighbors",
        "عددهای پشت‌سرهم",
        "Where do neighbors go up by exactly one?",
        "کدام کاشی‌های کنار هم، عدد پشت‌سرهم دارند؟",
    ),
    "same-color": (
        "Same-color neighbors",
        "کنار هم و هم‌رنگ",
        "Where do neighbors match in color?",
        "کدام کاشی‌های کنار هم، هم‌رنگ‌اند؟",
    ),
    "count-even": (
        "How many even?",
        "چند زوج؟",
        "How many of your tiles are even? (0 is even.)",
        "چند کاشی با عدد زوج داری؟ (صفر زوج است)",
    ),
    "count-odd": (
        "How many odd?",
        "چند فرد؟",
        "How many of your tiles are odd?",
        "چند کاشی با عدد فرد داری؟",
    ),
    "count-black": (
        "How many black?",
        "چند مشکی؟",
        "How many of your tiles are black?",
        "چند کاشی مشکی داری؟",
    ),
    "count-white": (
        "How many white?",
        "چند سفید؟",
        "How many of your tiles are white?",
        "چند کاشی سفید داری؟",
    ),
    "count-pairs": (
        "How many pairs?",
        "چند جفت؟",
        "How many pairs of equal numbers do you hold?",
        "چند جفت کاشی هم‌عدد داری؟",
        "تعداد جفت‌ها",
    ),
    "sum-left": (
        "Sum of left three",
        "جمع سه تای چپ",
        "What do your three left tiles add up to?",
        "جمع سه کاشی سمت چپ چند است؟",
    ),
    "sum-middle": (
        "Sum of middle",
        "جمع وسطی‌ها",
        "What do your three middle tiles add up to?",
        "جمع سه کاشی وسط چند است؟",
        "What do your two middle tiles add up to?",
        "جمع دو کاشی وسط چند است؟",
    ),
    "sum-right": (
        "Sum of right three",
        "جمع سه تای راست",
        "What do your three right tiles add up to?",
        "جمع سه کاشی سمت راست چند است؟",
    ),
    "sum-black": (
        "Sum of black",
        "جمع مشکی‌ها",
        "What do your black tiles add up to?",
        "جمع کاشی‌های مشکی چند است؟",
    ),
    "sum-white": (
        "Sum of white",
        "جمع سفیدها",
        "What do your white tiles add up to?",
        "جمع کاشی‌های سفید چند است؟",
    ),
    "sum-all": (
        "Sum of all",
        "جمع همه",
        "What do all your tiles add up to?",
        "جمع همه کاشی‌ها چند است؟",
    ),
    "range": (
        "Highest − lowest",
        "اختلاف دو سر",
        "What is your highest number minus your lowest?",
        "بزرگ‌ترین عدد منهای کوچک‌ترین چند می‌شود؟",
    ),
    "c-above-4": (
        "Is C 5 or more?",
        "کاشی C بالای 4؟",
        "Is your tile C 5 or more?",
        "کاشی C از 4 بزرگ‌تر است؟",
    ),
}
