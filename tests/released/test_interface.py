"""A program written against a release keeps working."""

import json
from pathlib import Path

import pytest

from tests.released import interface

RELEASES = sorted(Path(__file__).parent.glob("interface-*.json"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def released(request):
    return json.loads(request.param.read_text(encoding="utf-8"))


def takes_every_call(now, before):
    """Whether every call that fits the parameters `before` also fits those of `now`."""

    def positional(parameters):
        return [name for name, kind, _ in parameters if "POSITIONAL" in kind]

    def needed(parameters):
        return {name for name, _, required in parameters if required}

    return (
        positional(now)[: len(positional(before))] == positional(before)
        and {name for name, *_ in before} <= {name for name, *_ in now}
        and needed(now) <= needed(before)
    )


def test_there_is_a_release_to_hold_to():
    assert RELEASES


def test_every_name_is_there_and_takes_the_same_calls(released):
    now = interface.names()
    assert released["names"].keys() - now.keys() == set()
    changed = [
        name
        for name, before in released["names"].items()
        if before is not None and not takes_every_call(now[name] or [], before)
    ]
    assert changed == []


def test_every_command_flag_and_setting_is_there(released):
    assert set(released["flags"]) - interface.flags() == set()


def test_every_route_and_json_key_is_there(released):
    assert set(released["routes"]) - interface.routes() == set()


def test_no_route_demands_more(released):
    routes = set(released["routes"])
    demanded = {it for it in interface.routes(required=True) if " ".join(it.split()[:2]) in routes}
    assert demanded - set(released["required"]) == set()
