from functools import partial

import pytest

from ramz.server.limits import WRONG_NUMBERS
from ramz.tables.chance import Chance
from tests.server.clients import (
    bearing,
    host,
    join,
    ok,
    refusal,
    refusal_in_both_languages,
    running,
    together,
    use_up,
    watcher,
)


def find(http, typed, headers=None):
    return http.post("/api/find", json={"text": typed}, headers=headers)


def test_a_number_or_link_is_found_however_it_was_typed(http):
    sara = host(http)
    number = str(sara.look()["number"])
    persian, arabic = ("".join(chr(zero + int(d)) for d in number) for zero in (0x6F0, 0x660))
    for typed in (
        number,
        persian,
        arabic,
        f" {persian[:3]} {number[3:]}\n",
        f"\u200f{number[:3]}-{arabic[3:]}\u202c",
        f"بیا بازی: \u200ehttps://ramz.example/t/{sara.table}?from=chat",
        f"RAMZ.EXAMPLE/T/{sara.table.upper()}.",
    ):
        assert ok(find(http, typed)) == {"table": sara.table}, typed
    for typed in ("", number[1:], number + "0", "abcdef", "²" * 6, f"/t/{sara.table}x"):
        assert refusal_in_both_languages(partial(find, http, typed)) == (422, "not-a-number")
    assert refusal(find(http, "/t/abcdefghjkmnpq")) == (404, "no-table")


def test_a_number_holds_only_while_a_seat_is_open_and_a_link_for_good(http):
    full, closed = host(http), host(http)
    numbers = [str(person.look()["number"]) for person in (full, closed)]
    assert watcher(full).look()["number"] is None
    join(full)
    closed.send("DELETE")
    for person, number in zip((full, closed), numbers, strict=True):
        assert refusal(find(http, number)) == (404, "no-number")
        assert person.look()["number"] is None
    assert ok(find(http, f"/t/{full.table}")) == {"table": full.table}


def test_only_wrong_numbers_are_limited_and_each_token_has_its_own_tries(http):
    sara = host(http)
    number, guesser = str(sara.look()["number"]), bearing("guesser")
    for _ in range(10):
        ok(find(http, number, guesser))
    replies = together(*[partial(find, http, "000000", guesser)] * 12)
    assert sorted(reply.status_code for reply in replies) == [404] * 8 + [429] * 4
    refused = find(http, number, guesser)
    assert refusal(refused) == (429, "too-many-numbers")
    assert 30 < int(refused.headers["retry-after"]) <= 60
    ok(find(http, f"/t/{sara.table}", guesser))
    ok(find(http, number, bearing("neighbor")))


def test_changing_tokens_does_not_escape_the_limit(http):
    use_up(http, WRONG_NUMBERS, leave=10)
    statuses = [find(http, "000000", bearing(at)).status_code for at in range(20)]
    assert (statuses[:10], 429 in statuses) == ([404] * 10, True)


def test_a_class_that_mistypes_twice_still_finds_its_table(http):
    number = str(host(http).look()["number"])
    pupils = [bearing(f"pupil{at}") for at in range(60)]
    assert {find(http, "000000", pupil).status_code for pupil in pupils * 2} == {404}
    assert {find(http, number, pupil).status_code for pupil in pupils} == {200}


@pytest.fixture
def few_numbers(database):
    draws = iter([111111, 111111, 222222])

    class FewNumbers(Chance):
        def table_number(self):
            return next(draws, 111111)

    with running(database, chance=FewNumbers()) as http:
        yield http


def test_no_two_waiting_tables_share_a_number(few_numbers):
    http = few_numbers
    first, second = host(http), host(http)
    assert [ok(find(http, n))["table"] for n in ("111111", "222222")] == [first.table, second.table]
    without = host(http)
    assert without.look()["number"] is None
    assert join(without).look()["phase"] == "playing"
    join(first)
    assert host(http).look()["number"] == 111111
