import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest

from ramz import QUESTIONS, TILES, Code, RamzError
from ramz.inference import code_table, possible_answers


@pytest.mark.parametrize(("length", "count"), [(5, 12_444), (4, 4_029)])
def test_the_table_holds_every_code_and_its_true_answers(length, count):
    table = code_table(length)
    codes = table.codes(np.arange(len(table)))
    assert len(codes) == count
    assert codes == sorted({Code(tiles) for tiles in combinations(TILES, length)})
    assert [table.number(code) for code in codes] == list(range(count))
    for question in QUESTIONS:
        truth = [question.answer(code) for code in codes]
        possible = possible_answers(question, length)
        assert possible == tuple(sorted(set(truth)))
        assert [possible[said] for said in table.answers[question].tolist()] == truth


def test_shared_tables_cannot_be_changed():
    with pytest.raises(ValueError, match="read-only"):
        code_table(5).answers["sum-all"][0] = 1


def test_bad_lengths_and_questions_are_refused():
    with pytest.raises(RamzError, match="4 or 5 tiles"):
        code_table(3)
    with pytest.raises(RamzError, match="not a question"):
        possible_answers("sum-green", 5)
    with pytest.raises(ValueError, match="codes of 5 tiles"):
        code_table(5).number(Code.parse("0b 1b 2b 3b"))


def test_the_rules_alone_do_not_load_numpy():
    check = "import sys, ramz; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
