"""Positions that other people have published, each credited to where it appears."""

from ramz import Code
from ramz.inference import Knowledge, solve


def solved(hand, *opponents):
    """Solve for seat 0, given each opponent's answers by question."""
    facts = [
        (seat, *said) for seat, all_said in enumerate(opponents, 1) for said in all_said.items()
    ]
    return solve(Knowledge(len(opponents) + 1, 0, Code.parse(hand), facts))


def spelled(solution):
    return {str(code): deals for code, deals in solution.candidates()}


def test_two_runs_are_not_one():
    # From the strategy guide at github.com/Yiyuiii/yiyuiii.github.io.
    first = {
        "consecutive": ("AB", "CD"),
        "sum-white": 7,
        "sum-all": 15,
        "where-6": (),
        "sum-black": 8,
    }
    second = {"range": 7, "sum-white": 18, "count-black": 2, "where-6": (), "where-2": ("A", "B")}
    solution = solved("0b 4b 5g 8w 9b", first, second)
    assert spelled(solution) == {"1w 3b 5g 6b 6w": 1, "1w 5g 6b 6w 8b": 1}


def test_two_sums():
    # From the strategy guide at github.com/Yiyuiii/yiyuiii.github.io.
    solution = solved("5g 8b 8w 9b 9w", {"sum-all": 10, "sum-white": 5})
    assert (solution.codes, solution.deals) == (10, 10)


def test_a_code_with_one_five_is_twice_as_likely():
    # From the tests of github.com/dynod/breakthecode.
    said = {"range": 9, "sum-right": 23, "sum-white": 14, "count-even": 3}
    assert spelled(solved("1w 3b 6b 7b 7w", said)) == {
        "0b 5g 6w 8w 9b": 2,
        "0w 5g 6w 8w 9b": 2,
        "0b 1b 6w 8w 9b": 1,
        "0w 1b 6w 8w 9b": 1,
    }


def test_a_neighbor_answer_rules_out_the_links_that_it_does_not_list():
    # From github.com/stellalie/break-the-code.
    said = {"sum-white": 7, "range": 9, "same-color": ("AB", "CD"), "consecutive": ("CD",)}
    assert spelled(solved("0w 2w 7b 8b 8w", said)) == {"0b 3b 3w 4w 9b": 1}


def test_three_hands_together_narrow_the_center():
    # From the screenshots of github.com/BlasterAlex/break-the-code.
    said = [{"sum-all": total, "sum-left": left} for total, left in [(15, 8), (20, 12), (23, 15)]]
    solution = solved("0w 3w 9b 9w", *said)
    assert (solution.codes, solution.deals) == (47, 2_880)


def test_a_mistaken_answer_can_still_fit():
    # From a game reported at funfanboardgame.com. The opponent held 1b 1w 2w 5g 6w.
    solution = solved("0b 3w 6b 7w 9w", {"sum-middle": 8, "same-color": ("AB", "CDE")})
    assert spelled(solution) == {
        "0w 1w 3b 4b 7b": 1,
        "0w 1w 3b 4b 8b": 1,
        "0w 1w 3b 4b 9b": 1,
        "1b 2b 2w 4w 6w": 1,
        "1b 2b 2w 4w 8w": 1,
    }
