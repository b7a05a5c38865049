"""Windows' event loop, as far as it can be run elsewhere."""

import asyncio
import errno
import gc
import socket
import struct
import sys
import threading

import httpx
import pytest
import uvicorn
from starlette.responses import PlainTextResponse

from ramz.cli.listener import listen
from ramz.server import run
from ramz.server.jobs.selector import off_proactor
from ramz.server.ops.event_loop import keep_accepting
from tests.cli.serving import PATIENCE
from tests.server.ops.proactor import Loop, Proactor


def hung_up():
    return OSError(errno.EINVAL, "The specified network name is no longer available")


def on_proactor(scenario, proactor=None, mended=True):
    proactor = proactor or Proactor()
    loop = Loop(proactor)
    if mended:
        keep_accepting(loop, proactor)
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        result = runner.run(asyncio.wait_for(scenario(), PATIENCE))
    # A failed task is reported when it is collected.
    gc.collect()
    return result


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.01)


def get(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}", trust_env=False, timeout=PATIENCE).text
    except httpx.TransportError:
        return None


async def three_visits():
    """What each got from uvicorn, and whether it still listens after them."""
    config = uvicorn.Config(PlainTextResponse("hello"), lifespan="off", log_config=None)
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        serving = asyncio.create_task(server.serve([listener]))
        await until(lambda: server.started)
        replies = []
        while len(replies) < 3 and listener.fileno() != -1:
            replies.append(await asyncio.to_thread(get, port))
        listening = listener.fileno() != -1
        server.should_exit = True
        await serving
    return replies, listening


def test_asyncio_alone_stops_listening_after_one_failed_accept():
    proactor = Proactor()
    proactor.lost = [hung_up()]
    replies, listening = on_proactor(three_visits, proactor, mended=False)
    assert not any(replies)
    assert not listening


def test_a_failed_accept_loses_only_its_own_caller_and_logs_nothing(caplog):
    proactor = Proactor()
    proactor.lost = [hung_up(), hung_up()]
    assert on_proactor(three_visits, proactor) == ([None, None, "hello"], True)
    assert caplog.messages == []


def test_a_shortage_is_reported_once_and_callers_wait_until_it_passes(caplog):
    proactor = Proactor()
    proactor.refused = [OSError(errno.ENOBUFS, "No buffer space") for _ in range(23)]
    assert on_proactor(three_visits, proactor) == (["hello"] * 3, True)
    [warning] = caplog.messages
    assert "can't accept connections" in warning


@pytest.mark.filterwarnings("ignore::ResourceWarning")
@pytest.mark.parametrize("mended", [True, False])
def test_a_connection_is_prompt_and_is_closed_after_a_reset_only_when_mended(mended):
    async def scenario():
        loop = asyncio.get_running_loop()
        made, lost = loop.create_future(), loop.create_future()

        class Watching(asyncio.Protocol):
            connection_made, connection_lost = made.set_result, lost.set_result

        server = await loop.create_server(Watching, "127.0.0.1", 0)
        with socket.create_connection(server.sockets[0].getsockname()) as caller:
            accepted = (await made).get_extra_info("socket")
            prompt = accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        await lost
        server.close()
        return bool(prompt), accepted.fileno() == -1

    assert on_proactor(scenario, mended=mended) == (mended, mended)


def test_other_failures_are_still_reported(caplog):
    async def failing():
        raise hung_up()

    async def scenario():
        await asyncio.wait([asyncio.create_task(failing())])

    on_proactor(scenario)
    assert "never retrieved" in caplog.text


def test_work_that_needs_a_selector_calls_back_on_the_servers_thread_and_ends_with_it():
    heard, ended = [], []

    async def work(tell):
        try:
            tell(isinstance(asyncio.get_running_loop(), asyncio.SelectorEventLoop))
            await asyncio.Future()
        finally:
            await asyncio.sleep(0)
            ended.append(threading.current_thread())

    async def scenario():
        task = asyncio.create_task(
            off_proactor(work, lambda news: heard.append((news, threading.current_thread())))
        )
        await until(lambda: heard)
        task.cancel()
        await asyncio.wait([task])
        return [thread.is_alive() for thread in ended]

    assert on_proactor(scenario) == [False]
    assert heard == [(True, threading.current_thread())]


def test_a_failure_of_that_work_reaches_its_caller():
    async def work():
        raise LookupError

    with pytest.raises(LookupError):
        on_proactor(lambda: off_proactor(work))


def test_windows_is_given_the_mended_proactor_loop(monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(asyncio, "IocpProactor", Proactor, raising=False)
        windows.setattr(asyncio, "ProactorEventLoop", Loop, raising=False)
        windows.setattr(sys, "platform", "win32")
        loop = uvicorn.Config("unused", loop=run.loop_name(), log_config=None).get_loop_factory()()
    loop._proactor.lost = [hung_up()]
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        assert runner.run(three_visits()) == ([None, "hello", "hello"], True)
