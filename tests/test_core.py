"""What keeps the core open to new variants and to hosts without a server."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import ramz
from ramz.rules import RULE_SETS

PACKAGE = Path(ramz.__file__).parent


def is_player_count(node):
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "len":
        return ast.unparse(node.args[0]).endswith(("players", "hands"))
    return isinstance(node, ast.Name | ast.Attribute) and ast.unparse(node).endswith("players")


def literals(node):
    parts = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
    return {part.value for part in parts if isinstance(part, ast.Constant)}


def variant_branches(source):
    """The lines that compare a player count with a number, or anything with a rule set's name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            sides = [node.left, *node.comparators]
        elif isinstance(node, ast.Match):
            values = [it for it in ast.walk(node) if isinstance(it, ast.MatchValue)]
            sides = [node.subject, *(it.value for it in values)]
        else:
            continue
        named = set().union(*map(literals, sides))
        if named & set(RULE_SETS) or (named & {2, 3, 4} and any(map(is_player_count, sides))):
            yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        "view.players == 2",
        "2 < players",
        "self._players in (3, 4)",
        "len(deal.hands) > 2",
        "rules != 'equal-turns'",
        "match game.players:\n case 4: pass",
    ],
)
def test_a_branch_on_the_variant_is_recognized(source):
    assert list(variant_branches(source)) == [1]


def test_only_the_variant_branches_on_the_player_count_or_the_rule_set():
    found = {
        (path.relative_to(PACKAGE).as_posix(), line)
        for path in PACKAGE.rglob("*.py")
        for line in variant_branches(path.read_text(encoding="utf-8"))
    }
    assert {file for file, _ in found} == {"rules/variant.py"}, str(sorted(found))


LOADS = """
import sys
before = set(sys.modules)
import ramz
game = ramz.Game.new(3, seed=1)
ramz.bots.create("expert")
ramz.coach.hint(game.play(ramz.bots.choose("hard", 1, game.view(0))).view(0))
ramz.coach.puzzle("1")
ramz.companion.parse("me 1w 2w 3b 4w 9b")
for name in set(sys.modules) - before:
    if "site-packages" in (getattr(sys.modules[name], "__file__", None) or ""):
        print(name.partition(".")[0])
"""


def test_the_core_loads_no_compiled_library_but_numpy():
    loaded = set(subprocess.check_output([sys.executable, "-c", LOADS], text=True).split())
    assert loaded - {"ramz", "typing_extensions", "tzdata"} == {"numpy"}
