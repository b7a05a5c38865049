import sys

import gymnasium
import numpy as np

from examples import learn
from ramz.env import DECLARE_LIKELIEST


def test_the_example_learns_to_declare_when_it_is_sure_and_not_before():
    env = gymnasium.make("RamzAssisted-v0")
    weights = learn.train(env, 250, seed=0)
    lost, sure = (weights @ inputs for inputs in ([1, -1, 0.6], [1, 1, -1]))
    assert sure[DECLARE_LIKELIEST] > np.mean(sure) + 0.5
    assert lost[DECLARE_LIKELIEST] < np.mean(lost)


def test_the_example_reports_before_and_after(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["learn.py", "--episodes", "25", "--games", "3"])
    learn.main()
    lines = [line for line in capsys.readouterr().out.splitlines() if "of 3 games" in line]
    assert [line.split()[0] for line in lines] == ["untrained", "fixed", "trained"]
