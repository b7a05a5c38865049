"""A person at a browser, who does everything by tapping."""

import re
import secrets

from playwright.sync_api import expect

from ramz import Code


class Player:
    def __init__(self, page, site, language):
        self.page, self.site, self.language = page, site, language
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", self._note_violation)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def say(self, english, persian=None):
        return persian if self.language == "fa" else english

    def button(self, english, persian=None):
        return self.page.get_by_role("button", name=self.say(english, persian), exact=True)

    def tap(self, english, persian=None):
        self.button(english, persian).click()

    def follow(self, english, persian=None):
        self.page.get_by_role("link", name=self.say(english, persian)).click()

    def choose(self, group, option):
        fields = self.page.get_by_role("group", name=group, exact=True)
        fields.get_by_role("radio", name=option, exact=True).check()

    def sees(self, english, persian=None):
        text = self.page.get_by_text(self.say(english, persian)).locator("visible=true")
        expect(text.first).to_be_visible()

    @property
    def table(self):
        self.page.wait_for_url(re.compile(r"/t/\w+$"))
        return self.page.url.rpartition("/")[2]

    @property
    def game(self):
        expect(self.page.locator(".board")).to_be_visible()
        return self.site.game(self.table)

    @property
    def token(self):
        return self.page.evaluate("JSON.parse(localStorage['ramz.token'])")

    def snapshot(self):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.site.http.get(f"/api/tables/{self.table}/snapshot", headers=headers).json()

    @property
    def seat(self):
        expect(self.page.locator(".board")).to_be_visible()
        return self.snapshot()["view"]["seat"]

    def play_bot(self, level=None):
        self.page.goto("/")
        if level:
            self.page.locator(f".levels [value={level}]").check()
        self.tap("Play the computer", "بازی با ربات")

    def set_table(self, name, others, **choices):
        """Fill in the form for a new table. `others` are the values of its seat choices."""
        self.page.goto("/new")
        self.page.get_by_label(self.say("Your name", "نام تو")).fill(name)
        self.page.locator(".choice").first.get_by_role("radio").nth(len(others) - 1).check()
        for at, kind in enumerate(others):
            self.page.locator(".seat-choice").nth(at).locator(f"[value={kind}]").check()
        for name, value in choices.items():
            if name != "help" and self.page.locator("details:not([open])").count():
                self.page.locator("summary").click()
            self.page.locator(f"[type=radio][value='{value}']").check()

    def open_table(self, name, others):
        self.set_table(name, others)
        return self.submit_table()

    def enter(self, table, token):
        """Open a table at which that token has a seat. The browser must be a new one."""
        self.page.context.add_init_script(
            f"""if (location.host) localStorage["ramz.token"] ??= '"{token}"'"""
        )
        self.page.goto(f"/t/{table}")

    def submit_table(self):
        self.page.locator("button[type=submit]").click()
        return self.table

    def invite_link(self):
        field = self.page.get_by_role("textbox", name=self.say("Invite link", "لینک دعوت"))
        return field.input_value()

    def join(self, link, name):
        self.page.goto(link)
        self.page.get_by_label(self.say("Your name", "نام تو")).fill(name)
        self.tap("Take a seat", "نشستن سر میز")
        expect(self.button("Take a seat", "نشستن سر میز")).to_be_hidden()

    def await_turn(self):
        """Wait until this player is to move. False if the game ends instead."""
        expect(self.page.locator(".board.to-move, .end")).to_be_visible()
        return not self.page.locator(".end").count()

    def await_moves(self, count):
        self.page.locator("main[data-moves]").evaluate(
            """(board, count) => new Promise((done, fail) => {
                const look = () => Number(board.dataset.moves) >= count && done();
                new MutationObserver(look).observe(board, {attributes: true});
                setTimeout(() => fail(`move ${count} never showed`), 20000);
                look();
            })""",
            count,
        )

    def ask(self, question=None):
        assert self.await_turn()
        game = self.game
        question = question or game.face_up[0].questions[0]
        self.page.locator(f"[data-card='{question.card}']").click()
        self.page.locator(f"[data-ask='{question}']").click()
        self.await_moves(len(game.moves) + 1)
        return question

    def pick(self, code, within=".strip.declaring"):
        """Leave exactly these tiles picked."""
        grid = self.page.locator(f"{within} [role=toolbar]")
        grid.wait_for()
        for _ in range(grid.locator("[aria-pressed=true]").count()):
            grid.locator("[aria-pressed=true]").first.click()
        for tile in code:
            grid.locator(f"[data-tile='{tile}'][aria-pressed=false]").last.click()

    def declare(self, right=True):
        assert self.await_turn()
        game = self.game
        target = game.target(game.turn)
        self.tap("Declare", "اعلام رمز")
        self.pick(target if right else other_code(target))
        self.tap("Declare it", "اعلام کن")
        if game.players > 2 or game.standing.last_turn:
            self.sees("You only get one try", "فقط یک بار")
            self.tap("Yes, declare", "بله، اعلام کن")
        self.await_moves(len(game.moves) + 1)

    def slot(self, at, row="target"):
        return self.page.locator(f"[data-row='{row}'] .slots button").nth(at)

    def strip(self, tile):
        return self.page.locator(f".strip [data-tile='{tile}']").first

    def settle(self, at, tile):
        self.slot(at).click()
        self.tap("Sure", "قطعی")
        self.strip(tile).click()
        self.page.keyboard.press("Escape")

    def hand(self):
        return shown(self.page.locator(".dock > .hand .code"))

    def open_settings(self):
        self.tap("Menu", "منو")
        self.page.locator("summary").last.click()

    def see_the_table(self):
        """Leave the end scene."""
        self.tap("The table", "میز بازی")
        expect(self.page.locator(".plain-end")).to_be_visible()

    def resign(self):
        self.tap("Menu", "منو")
        self.tap("Resign", "تسلیم")
        self.tap("Yes, resign", "بله، تسلیم می‌شوم")


def shown(row):
    """The tiles of a row on the screen."""
    row.wait_for()
    faces = row.locator(".tile").all()
    return " ".join(f"{int(face.inner_text())}{face.get_attribute('class')[-1]}" for face in faces)


def other_code(code):
    low, high = ("0b 1b 2b 3b 4b", "4w 6w 7w 8w 9w")
    codes = [Code.parse(" ".join(text.split()[: len(code)])) for text in (low, high)]
    return next(other for other in codes if other != code)


def start_game(people, names, **choices):
    """Seat new visitors by the API, for tests that are not about the lobby. In seat order."""
    http, tokens = people[0].site.http, [secrets.token_hex(20) for _ in people]
    host, *guests = ({"name": n, "token": t} for n, t in zip(names, tokens, strict=True))
    wish = host | {"others": ["human"] * len(guests)} | choices
    table = http.post("/api/tables", json=wish).raise_for_status().json()["table"]
    for guest in guests:
        http.post(f"/api/tables/{table}/join", json=guest).raise_for_status()
    for person, token in zip(people, tokens, strict=True):
        person.enter(table, token)
    return seated(people)


def seated(players):
    """The players in the order of their seats."""
    return sorted(players, key=lambda player: player.seat)
