"""What must hold in any game. Hypothesis is derandomized, so every run plays the same games."""

import json
import pickle
import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ramz import (
    CARDS,
    QUESTIONS,
    TILES,
    Ask,
    Code,
    Deal,
    Declare,
    Game,
    IllegalMoveError,
    MalformedError,
    RecordError,
    View,
)
from tests.rules.games import CODES, TABLES, random_game

pytestmark = pytest.mark.parametrize(("players", "rules"), TABLES)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
seeds = st.integers(0, 2**32)
json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from([*map(str, CARDS), *CODES[2], *CODES[4]]),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["seat", "ask", "declare", "pass", "resign"]), inner)
    ),
    max_leaves=5,
)


@seeded
@given(seed=seeds)
def test_records_round_trip(players, rules, seed):
    history = random_game(players, rules, seed).history()
    for game in (history[seed % len(history)], history[-1]):
        assert Game.from_record(json.loads(json.dumps(game.to_record()))) == game
        assert pickle.loads(pickle.dumps(game)) == game
        view = game.view(seed % players).to_json()
        assert json.loads(json.dumps(view)) == view


@seeded
@given(seed=seeds)
def test_every_move_keeps_the_invariants(players, rules, seed):
    history = random_game(players, rules, seed).history()
    assert history[-1].view(0).face_up_history() == [game.face_up for game in history[:-1]]
    for before, game in pairwise(history):
        standing = game.standing
        asked = [event.move.question.card for event in game.moves if isinstance(event.move, Ask)]
        declarers = [event.seat for event in game.moves if isinstance(event.move, Declare)]
        assert game.moves[:-1] == before.moves
        assert sorted([*asked, *game.face_up]) == sorted(game.deal.deck[: 6 + len(asked)])
        assert set(before.standing.out) <= set(standing.out)
        assert not set(standing.out) & set(game.winners)
        assert game.turn not in (*standing.out, *game.winners)
        assert game.over == (standing.ending is not None)
        assert players == 2 or len(declarers) == len(set(declarers))
        if standing.ending != "resigned":
            assert game.winners == [event.seat for event in game.moves if event.correct]


@seeded
@given(seed=seeds)
def test_a_view_offers_exactly_the_legal_questions(players, rules, seed):
    history = random_game(players, rules, seed).history()
    game = history[seed % len(history)]
    for question in QUESTIONS:
        if question in game.view(game.turn).questions:
            assert game.play(Ask(question)).moves[-1].move == Ask(question)
        else:
            with pytest.raises(IllegalMoveError):
                game.play(Ask(question))


def spoken(game, seat):
    """What a seat heard at the table, taken from the game and not from its view."""
    secret = game.players > 2
    return [
        replace(event, move=None)
        if secret and event.seat != seat and isinstance(event.move, Declare)
        else event
        for event in game.moves
    ]


def twin(game, seat, codes, chance):
    """The game replayed on other codes, with another pile and other secret declarations."""
    seen = 6 + game.standing.asked
    pile = game.deal.deck[seen:]
    deck = (*game.deal.deck[:seen], *chance.sample(pile, len(pile)))
    center = codes[game.players] if game.players > 2 else None
    other = Game.start(Deal(tuple(codes[: game.players]), center, deck), game.rules)
    for event in spoken(game, seat):
        guess = center if event.correct else Code(chance.sample(TILES, len(codes[0])))
        other = other.play(event.move or Declare(guess), event.seat)
        if spoken(other, seat)[-1] != event:
            return None
    return other


def twins(game, seat, chance):
    """Games that sound the same to a seat, in which unseen tiles have changed places."""
    codes = [*game.deal.hands, *filter(None, [game.deal.center])]
    length = len(codes[0])
    tiles = [tile for code in codes for tile in code]
    tiles += (Counter(TILES) - Counter(tiles)).elements()
    declared = any(event.seat == seat and event.correct is not None for event in game.moves)
    known = {seat, game.players} if declared and game.players > 2 else {seat}
    hidden = [at for at in range(20) if at // length not in known]
    for swaps in (0, 1, 1, 1, 1, 2, 20):
        moved = list(tiles)
        for _ in range(swaps):
            one, other = chance.sample(hidden, 2)
            moved[one], moved[other] = moved[other], moved[one]
        others = [Code(moved[at : at + length]) for at in range(0, 20, length)]
        if found := twin(game, seat, others, chance):
            yield found


def test_changing_what_a_seat_has_not_seen_leaves_its_view_the_same(players, rules):
    changed = Counter()

    @seeded
    @given(seed=seeds, seat=st.sampled_from([*range(players), None]))
    def check(seed, seat):
        chance = random.Random(seed)
        running = random_game(players, rules, seed).history()[:-1]
        for game in (chance.choice(running[:5]), running[-1]):
            for other in twins(game, seat, chance):
                assert other.view(seat) == game.view(seat)
                assert other.view(seat).to_json() == game.view(seat).to_json()
                changed["pile"] += other.deal.deck != game.deal.deck
                if game.moves:
                    changed["hands"] += other.deal.hands != game.deal.hands
                    changed["center"] += other.deal.center != game.deal.center
                    changed["secrets"] += other.moves != game.moves

    check()
    kinds = ["pile", "hands"] if players == 2 else ["pile", "hands", "center", "secrets"]
    assert min(changed[kind] for kind in kinds) >= 10, changed


@settings(seeded, max_examples=150)
@given(seed=seeds, data=st.data())
def test_a_damaged_record_loads_whole_or_raises_record_error(players, rules, seed, data):
    record = random_game(players, rules, seed).to_record()
    root = [record]
    parts = [root, record, record["hands"], record["deck"], record["moves"], record["moves"][-1]]
    part = data.draw(st.sampled_from(parts))
    key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
    if part is not root and data.draw(st.booleans()):
        del part[key]
    else:
        part[key] = data.draw(json_values)
    try:
        game = Game.from_record(root[0])
    except RecordError:
        return
    assert len(game.moves) == len(record["moves"])
    assert Game.from_record(game.to_record()) == game


@seeded
@given(seed=seeds)
def test_views_round_trip(players, rules, seed):
    history = random_game(players, rules, seed).history()
    for game in (history[seed % len(history)], history[-1]):
        for seat in (*range(players), None):
            view = game.view(seat)
            text = json.dumps(view.to_json())
            assert View.from_json(json.loads(text)) == View.from_json(text) == view


@seeded
@given(seed=seeds, value=json_values)
def test_a_damaged_view_is_read_or_refused(players, rules, seed, value):
    data = random_game(players, rules, seed).view(0).to_json()
    key = random.Random(seed).choice(list(data))
    with suppress(MalformedError):
        assert View.from_json(data | {key: value}).to_json().keys() == data.keys()
