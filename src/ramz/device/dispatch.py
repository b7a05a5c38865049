"""The one way in: an operation's name and its arguments as JSON, and its result as JSON."""

from __future__ import annotations

import inspect
import json
import time
from collections.abc import Callable, Generator
from typing import Any

from ramz.api.errors import check_choice, malformed
from ramz.device import host
from ramz.device.errors import DeviceError, failure
from ramz.device.operations import OPERATIONS
from ramz.device.runtime import DeviceRuntime
from ramz.rules import Json
from ramz.tables.chance import Chance
from ramz.text import Language, RamzError

_SECURE = Chance()
# The arguments that are not text. A list holds texts.
_TYPES: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(["base", "clock", "number", "revision", "seat"], (int,)),
    **dict.fromkeys(["move", "request", "sheet"], (dict,)),
    **dict.fromkeys(["others", "sharing", "tried"], (list,)),
    "pause": (int, float),
}


def run(
    operation: str,
    arguments: str,
    language: Language,
    chance: Chance = _SECURE,
    clock: Callable[[], float] = time.time,
) -> Generator[str, str, str]:
    """Yields each request of `host`, is sent its reply, and returns the result or the refusal."""
    runtime = DeviceRuntime(chance, clock)
    result = yield from _result(runtime, operation, arguments, language).__await__()
    return json.dumps(result)


async def _result(
    runtime: DeviceRuntime, operation: str, arguments: str, language: Language
) -> Json:
    try:
        check_choice("operation", operation, OPERATIONS)
        work = OPERATIONS[operation]
        return {"ok": True, "value": await work(runtime, **_taken(work, json.loads(arguments)))}
    except RamzError as error:
        return failure(error, language)
    except Exception as error:
        await host.log(error)
        return failure(DeviceError("failed"), language)


def _taken(work: Callable[..., object], given: Json) -> dict[str, Any]:
    """The arguments that an operation takes. As in a request, any others are passed over."""
    taken = {}
    for name, parameter in list(inspect.signature(work).parameters.items())[1:]:
        if (value := given.get(name)) is None:
            if parameter.default is parameter.empty:
                raise malformed(name, "Field required")
        elif _fits(name, value):
            taken[name] = value
        else:
            raise malformed(name, "this is not a value that it can have")
    return taken


def _fits(name: str, value: object) -> bool:
    if type(value) not in _TYPES.get(name, (str,)):
        return False
    if isinstance(value, list):
        return all(isinstance(it, str) for it in value)
    return not isinstance(value, int | float) or value >= 0
