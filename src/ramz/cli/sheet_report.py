"""What `ramz solve` prints about a sheet."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from ramz.cli.drawing import console, counted, slot, table, tiles
from ramz.cli.terminal import plain
from ramz.companion import Findings, Sheet
from ramz.companion.writer import write_entry
from ramz.inference import Solution, exact_marks
from ramz.rules import POSITIONS, Seat, spell
from ramz.text import Language, isolate, persian_digits

_BEST_QUESTIONS = 10
_BY_INFORMATION = (
    "Ranked by what each card tells. Winning chances need all the face-up cards\n"
    "(--cards) and every turn so far on the sheet, your own answers too.",
    "کارت‌ها به ترتیب اطلاعاتی که می‌دهند آمده‌اند. برای احتمال برد، همهٔ کارت‌های رو\n"
    f"({isolate('--cards')}) و همهٔ نوبت‌ها لازم است، با پاسخ‌های خودت.",
)
_Part = Iterator[RenderableType]


@dataclass(frozen=True)
class SheetReport:
    sheet: Sheet
    found: Findings
    language: Language

    def print(self, most_codes: int, audited: bool) -> None:
        parts = [*self._understood(), *self._verdict()]
        if self.found.solution:
            parts += [*self._solution(self.found.solution, most_codes), *self._ranking()]
        if self.found.possible is None:
            parts += [*self._entries(), *self._own_answers()]
        if audited:
            parts += self._misanswers()
        screen = console()
        for at, part in enumerate(parts):
            if at:
                screen.line()
            screen.print(part)

    def _say(self, en: str, fa: str) -> str:
        return fa if self.language == "fa" else en

    def _number(self, number: int) -> str:
        return self._say(f"{number:,}", persian_digits(f"{number:,}").replace(",", "٬"))

    def _understood(self) -> _Part:
        sheet, say, number = self.sheet, self._say, self._number
        counts = zip(map(self._name, sheet.opponents), sheet.answer_counts, strict=True)
        own = [(say("you", "تو"), len(sheet.told))] if sheet.told else []
        answers = [f"{name} ({number(count)})" for name, count in (*counts, *own)]
        comma = say(", ", "، ")
        lines = [f"{say('Answers', 'پاسخ‌ها')}: {comma.join(answers)}."]
        if sheet.wrong:
            lines += [f"{say('Wrong declarations', 'حدس‌های نادرست')}: {number(len(sheet.wrong))}."]
        if sheet.skipped:
            label = say(f"Not counted: line{'s' * (len(sheet.skipped) > 1)}", "حساب نشد: خط")
            lines += [f"{label} {comma.join(map(number, sheet.skipped))}."]
        for line, doubt in sheet.doubts:
            lines += [f"{say('Line', 'خط')} {number(line)}: {plain(say(*doubt))}."]
        yield Text.assemble(
            (f"{plain(sheet.title)}\n" if sheet.title else "", "bold"),
            number(sheet.players) + say(" players. You hold ", " بازیکن. کاشی‌های تو: "),
            tiles(sheet.hand),
            *(f"\n{line}" for line in lines),
        )

    def _verdict(self) -> _Part:
        found, say = self.found, self._say
        if found.possible and not found.solution:
            yield Text(say("All the answers fit together.", "همهٔ پاسخ‌ها با هم جورند."), "green")
        if found.possible is not False:
            return
        clash = say("These answers can't all be true. ", "این پاسخ‌ها با هم جور نیستند. ")
        if not found.suspects:
            many = "At least two lines are wrong, or your own tiles are."
            yield Text.assemble(
                (clash, "bold red"), say(many, "دست‌کم دو خط نادرست است، یا کاشی‌های خودت.")
            )
            return
        one = say("One of these could be to blame:", "شاید یکی از این‌ها نادرست باشد:")
        yield Text.assemble((clash, "bold red"), one)
        rows = table(*self._line_headings(), say("could have been", "می‌توانست باشد"))
        for entry, answers in found.suspects:
            rows.add_row(*self._line(entry), ", ".join(map(spell, answers)) or say("right", "درست"))
        yield rows

    def _solution(self, solution: Solution, most_codes: int) -> _Part:
        say, number = self._say, self._number
        left = say(
            f"{counted(solution.codes, 'code')} left, in {counted(solution.deals, 'deal')}.",
            f"{number(solution.codes)} رمز ممکن، در {number(solution.deals)} چیدمان.",
        )
        yield Text(left, "bold green")
        rows = table("", *POSITIONS[: len(self.sheet.hand)])
        for seat, row in exact_marks(solution).rows.items():
            rows.add_row(self._holder(seat), *map(slot, row))
        yield rows
        rows = table(say("code", "رمز"), say("deals", "چیدمان"), say("chance", "احتمال"), numbers=2)
        for code, deals in solution.candidates(most_codes):
            rows.add_row(tiles(code), f"{deals:,}", f"{100 * deals / solution.deals:.3g}%")
        if solution.codes > most_codes:
            more = number(solution.codes - most_codes)
            rows.add_row(Text(say(f"and {more} more", f"و {more} رمز دیگر"), "dim"))
        yield rows

    def _ranking(self) -> _Part:
        found, say = self.found, self._say
        declare = say("Declare ", "این رمز را اعلام کن: ")
        if found.declare and found.solution and found.solution.codes == 1:
            yield Text.assemble(declare, tiles(found.declare[0]), ".")
            return
        if not found.ranking:
            return
        wins = [say("wins", "برد")] if found.win_chances else []
        headings = say("ask", "سؤال"), say("bits", "بیت"), say("codes after", "رمزهای ممکن")
        rows = table(*headings, *wins, numbers=2 + len(wins))
        for question, bits, after, exact in found.ranking[:_BEST_QUESTIONS]:
            left = f"{after:,.1f}" if exact else f"{say('about', 'حدود')} {after:,.0f}"
            chance = [f"{found.win_chances[question]:.0%}"] if wins else []
            rows.add_row(question, f"{bits:.2f}", left, *chance)
        if found.declare:
            share = self._number(round(100 * found.declare[1]))
            worth = say(f": that wins {share}% of games.", f"؛ احتمال برد {share}٪ است.")
            yield Text.assemble(declare, tiles(found.declare[0]), worth)
        if not wins:
            yield Text(say(*_BY_INFORMATION), "dim")
        yield rows

    def _entries(self) -> _Part:
        rows = table(*self._line_headings())
        for entry in range(len(self.sheet.entries)):
            rows.add_row(*self._line(entry))
        if self.sheet.entries:
            yield rows

    def _own_answers(self) -> _Part:
        rows = table(self._say("if asked", "سؤال"), self._say("you say", "پاسخ تو"))
        for question, answer in self.found.own_answers.items():
            rows.add_row(question, spell(answer))
        yield rows

    def _misanswers(self) -> _Part:
        say = self._say
        if not self.found.misanswers:
            true = "Every answer from the revealed tiles was true."
            yield Text(say(true, "همهٔ پاسخ‌ها با کاشی‌های روشده جور است."), "green")
            return
        false = "The revealed tiles show who misanswered:"
        yield Text(say(false, "این پاسخ‌ها با کاشی‌های روشده جور نیست:"), "bold red")
        rows = table(*self._line_headings(), say("the truth", "پاسخ درست"))
        for entry, truth in self.found.misanswers:
            was_right = self.sheet.entries[entry] in self.sheet.wrong
            rows.add_row(*self._line(entry), say("right", "درست") if was_right else spell(truth))
        yield rows

    def _line_headings(self) -> tuple[str, str]:
        return self._say("line", "خط"), self._say("says", "نوشته")

    def _line(self, entry: int) -> tuple[str, str]:
        sheet = self.sheet
        return str(sheet.lines[entry]), plain(write_entry(sheet, sheet.entries[entry]))

    def _name(self, seat: Seat) -> str:
        name = plain(self.sheet.names[seat - 1])
        persian = isolate(name) if name else f"حریف {self._number(seat)}"
        return self._say(name or self.sheet.name(seat), persian)

    def _holder(self, seat: Seat | None) -> str:
        if seat is None and self.sheet.variant.has_center:
            return self._say("center", "رمز مرکزی")
        return self._name(seat or 1)
