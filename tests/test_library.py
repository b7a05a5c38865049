"""The library as its page shows it."""

import doctest
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import ramz
from ramz import Declare, Game
from tests.cli import running
from tests.enumeration import random_questions

DOCS = Path(__file__).parents[1] / "docs"
SVG = "{http://www.w3.org/2000/svg}"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, holding the bot that the page tells its reader to write."""
    name, source = re.search(r"```python\n# (\w+\.py)\n(.*?)```", page("library.md"), re.S).groups()
    (tmp_path / name).write_text(source, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ["library.md", "inference.md"])
def test_the_examples_print_what_the_page_says(name, folder):
    examples = doctest.DocTestParser().get_doctest(page(name).replace("```", ""), {}, name, name, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 5) == (0, True)


def test_the_pages_bot_enters_the_arena(folder):
    words = shlex.split(re.search("^ramz (arena .*)", page("library.md"), re.M)[1])
    result = running.ramz(folder, *words, "--json")
    assert result.returncode == 0, result.stderr
    mine, other = json.loads(result.stdout)["bots"]
    assert (mine["name"], mine["score"] > other["score"]) == (words[1], True)


def test_importing_loads_only_the_standard_library_and_the_rules():
    program = "import sys; old = {*sys.modules}; import ramz; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    others = {
        ".".join(m.split(".")[:2]) for m in loaded if m.split(".")[0] not in sys.stdlib_module_names
    }
    assert others == {"ramz", "ramz.rules", "ramz.text"}


@pytest.mark.parametrize("part", ["bots", "inference", "companion", "env", "rules"])
def test_every_public_name_exists(part):
    for module in (ramz, getattr(ramz, part)):
        assert all(hasattr(module, name) for name in module.__all__)
    assert not hasattr(ramz, "nothing")


def drawn(value):
    """The tiles and the other text in a value's picture."""
    picture = ElementTree.fromstring(value._repr_svg_())
    tiles = [title.text for title in picture.iter(f"{SVG}title")]
    return tiles, [text.text for text in picture.findall(f"{SVG}text")]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_draws_every_tile_and_a_view_only_its_own(players):
    game = random_questions(players, seed=1, count=3)[-1]
    codes = [*game.deal.hands, game.deal.center or ()]
    tiles, text = drawn(game)
    assert tiles == [str(tile) for code in codes for tile in code]
    assert f"3. {game.moves[2]}" in text
    own = str(codes[1]).split()
    assert [tile for tile in drawn(game.view(1))[0] if tile != "face down"] == own
    assert set(drawn(game.view(None))[0]) == {"face down"}
    assert drawn(codes[1])[0] == own
    while not game.over:
        game = game.play(Declare(game.target(game.turn)))
    assert drawn(game.view(None))[0] == tiles


def test_a_secret_declaration_is_in_no_form_of_anothers_view():
    game = Game.new(3, seed=1).play(Declare("0b 0w 1b 1w 2b"))
    for show in (str, lambda value: value._repr_svg_()):
        assert "0b 0w 1b 1w 2b" in show(game.view(0))
        assert "0b 0w 1b 1w 2b" not in show(game.view(1))
