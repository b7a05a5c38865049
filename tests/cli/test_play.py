"""`ramz play`, through a real pseudo-terminal."""

import json
import re
import shlex
import signal

import pexpect
import pytest

from ramz import Ask, Declare, Game, Resign
from ramz.bots import create
from tests.cli.running import assert_refused, ramz
from tests.cli.serving import PATIENCE, RAMZ, environment

PROMPT = "\n(?:\x1b\\[[0-9;?]*[a-zA-Z])*> "
# Seat 0 holds 1b 1w 2b 4b 9b.
# Face up are count-even, same-color, sum-all, where-5, count-black and where-0.
SEED = 1


class Terminal:
    def __init__(self, folder, words, **variables):
        self.file = folder / "game.json"
        home = {"HOME": folder, "XDG_DATA_HOME": folder / "data"}
        self.child = pexpect.spawn(
            str(RAMZ[0]),
            [*map(str, [*RAMZ[1:], "play", *words])],
            PATIENCE,
            cwd=folder,
            env=environment(**{"TERM": "dumb", "NO_COLOR": ""} | home | variables),
            encoding="utf-8",
            codec_errors="surrogateescape",
            # A shell's background job ignores Ctrl+C, and hands that down.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None
        self.wait()

    def wait(self):
        """What is shown until the program wants a line, or ends."""
        self.child.expect([PROMPT, r"Sure\? \S+ ", pexpect.EOF])
        self.shown = self.child.before
        assert "Traceback" not in self.shown
        return self.shown

    def type(self, *lines):
        for line in lines:
            self.child.sendline(line)
            self.wait()
        return self.shown

    @property
    def game(self):
        return Game.from_json(self.file.read_bytes())

    @property
    def status(self):
        return self.child.wait()


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def start(*words, **variables):
        opened.append(Terminal(tmp_path, words, **variables))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


@pytest.mark.parametrize(
    ("others", "seat"), [("easy", 0), ("medium hard", 2), ("easy easy hard", 1)]
)
def test_a_whole_game_shows_the_other_hands_only_at_its_end(terminal, others, seat):
    me = terminal(*others.split(), "--seed", 5, "--seat", seat, "--save", "game.json")
    while not (game := me.game).over:
        assert str(game.deal.hands[seat]) in me.shown
        hidden = [game.target(seat), *game.deal.hands[:seat], *game.deal.hands[seat + 1 :]]
        assert not any(str(code) in me.shown for code in hidden)
        move = create("hard", 0).choose(game.view(seat))
        me.type(str(move), *["y"] * isinstance(move, Declare))
        assert me.game.moves[len(game.moves)].move == move
    assert all(str(code) in me.shown for code in (*game.deal.hands, game.target(seat)))
    assert ("You won" in me.shown) == (game.winners == [seat])
    assert "ramz review game.json" in me.shown
    assert me.status == 0


def test_no_typo_costs_a_turn(terminal):
    me = terminal("--seed", SEED, "--save", "game.json")
    for lines, reply in [
        (["sum-al"], "did you mean sum-all?"),
        (["sum-left"], "not face up"),
        (["where-1-2"], "where-1 or where-2"),
        (["sum-all 15"], "one question alone"),
        (["7"], "has the number '7'"),
        (["0b 3w 5 7b 9x"], "did you mean 9b or 9w?"),
        (["0b 3w 5 7b"], "5 tiles, not 4"),
        (["0b 0b 5 7b 9w"], "used 2 times"),
        (["declar 0b 3w 5 7b 9w"], "did you mean declare?"),
        (["pass"], "only in a last turn"),
        (["[bold] \udcff"], "not a move or a command"),
        (["1b 3w 5 7b 9w"], "You hold one of those tiles yourself"),
        (["", "?"], "save FILE"),
        (["3", "n", "resign", "no", ""], "21 cards left"),
    ]:
        assert reply in me.type(*lines)
        assert me.game.moves == ()


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["Same Colour"], Ask("same-color")),
        (["ask where ۵"], Ask("where-5")),
        (["۳", ""], Ask("sum-all")),
        (["count-b\t"], Ask("count-black")),
        (["9W, 5, ۰ مشکی, 7b; 3 white", "بله"], Declare("0b 3w 5g 7b 9w")),
        (["resign", "y"], Resign()),
    ],
    ids=str,
)
def test_moves_are_read_as_on_a_note_sheet(terminal, lines, move):
    me = terminal("--seed", SEED, "--save", "game.json")
    me.type(*lines)
    assert me.game.moves[0].move == move


@pytest.mark.parametrize("leave", ["sendintr", "sendeof", "quit"])
def test_leaving_says_how_to_go_on_and_going_on_works(terminal, leave):
    me = terminal("hard", "--seed", SEED)
    me.type("sum-all")
    me.child.sendline(leave) if leave == "quit" else getattr(me.child, leave)()
    _, _, *resume = shlex.split(re.search("To go on: (.*)", me.wait())[1])
    assert me.status == 0
    again = terminal(*resume)
    assert "You asked sum-all. Hard: " in again.shown
    assert "19 cards left" in again.shown


def test_saving_under_a_name_overwrites_nothing(terminal, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    me = terminal("--seed", SEED)
    assert "exists already" in me.type("save notes.txt")
    assert "Can't save to 'no/where'" in me.type("save no/where")
    me.type("save game.json", "sum-all")
    assert (len(me.game.moves), (tmp_path / "notes.txt").read_text()) == (2, "mine")


def test_any_record_can_be_resumed_and_a_last_turn_passed(terminal, tmp_path):
    game = Game.new(2, "equal-turns", SEED)
    record = json.dumps(game.play(Declare(game.target(0))).to_record())
    (tmp_path / "game.json").write_text(record, encoding="utf-16")
    me = terminal("--resume", "game.json", "--seat", 1)
    assert "Last turn" in me.shown
    assert "Medium won." in me.type("pass", "y")
    assert me.game.over


def test_resigning_a_duel_just_ends_it(tmp_path):
    said = ramz(tmp_path, "play", "--save", "game.json", stdin="resign\ny\n").stdout
    assert ("Medium won" in said, "still answer" in said) == (True, False)


def test_a_player_who_is_out_sees_the_game_to_its_end(terminal):
    me = terminal("hard", "hard", "--seed", SEED, "--save", "game.json")
    assert "You only get one try" in me.type("0b 0w 1b 1w 2b")
    assert "You are out" in me.type("y")
    assert (me.game.over, me.status) == (True, 0)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_tiles_are_colored_unless_no_color_is_set(terminal, no_color):
    me = terminal("--seed", SEED, TERM="xterm-256color", NO_COLOR=no_color)
    shown = me.shown + me.type("sum-all")
    assert bool(re.search("\x1b\\[[0-9;]*m", shown)) == (not no_color)
    assert ("48;5;235m1b" if not no_color else "1b 1w 2b 4b 9b") in shown


def test_piped_input_plays_until_it_ends(tmp_path):
    result = ramz(tmp_path, "play", "--seed", SEED, "--save", "game.json", stdin="sum-all\n")
    assert (result.returncode, result.stderr, "\x1b" in result.stdout) == (0, "", False)
    assert len(Game.from_json((tmp_path / "game.json").read_bytes()).moves) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("genius", "'genius' is not a bot"),
        ("easy easy easy easy", "2, 3 or 4 players, not 5"),
        ("--seat 2", "no seat 2"),
        ("--rules mine", "not a rule set"),
        ("--save game.json", "exists already"),
        ("--save no/where", "can't save"),
        ("--resume missing.json", "no such file"),
        ("--resume cut.json", "not a whole Ramz game record"),
        ("--resume game.json --seed 1", "leave out --rules and --seed"),
        ("--resume game.json easy easy", "you and 1 more, not 2"),
    ],
)
def test_bad_input(tmp_path, words, cause):
    record = json.dumps(Game.new(2).to_record())
    (tmp_path / "game.json").write_text(record)
    (tmp_path / "cut.json").write_text(record[:50])
    assert_refused(ramz(tmp_path, "play", *words.split(), XDG_DATA_HOME=tmp_path), cause)
