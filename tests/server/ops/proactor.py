"""asyncio's real proactor loop, on a stand-in for the completion ports that only Windows has."""

import selectors
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from selectors import EVENT_READ, EVENT_WRITE


class Proactor:
    """Each operation is a future, done once its socket is ready.

    Each error in `lost` drops a caller and fails that accept. Each in `refused` is raised before
    an accept begins.
    """

    def __init__(self):
        self.lost, self.refused, self._pending = [], [], []

    def set_loop(self, loop):
        self._loop = loop

    def accept(self, listener):
        if self.refused:
            raise self.refused.pop()

        def take():
            taken, address = listener.accept()
            if self.lost:
                taken.close()
                raise self.lost.pop()
            # As on Windows, where the socket is made beforehand and names no protocol.
            connection = socket.socket(taken.family, taken.type, 0, taken.detach())
            connection.setblocking(False)
            return connection, address

        # `IocpProactor` also leaves a task of this name waiting on each accept.
        async def accept_coro():
            await future

        future = self._when(listener, EVENT_READ, take)
        self._loop.create_task(accept_coro())
        return future

    def recv(self, connection, size):
        return self._when(connection, EVENT_READ, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._when(connection, EVENT_READ, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        # Enough for the tests' replies, which fit the socket's buffer.
        return self._when(connection, EVENT_WRITE, lambda: connection.sendall(data))

    def _when(self, sock, event, act):
        future = self._loop.create_future()
        self._pending.append((sock, event, act, future))
        return future

    def select(self, timeout):
        self._pending = [it for it in self._pending if not it[3].done() and it[0].fileno() != -1]
        wanted = {}
        for sock, event, *_ in self._pending:
            wanted[sock] = wanted.get(sock, 0) | event
        with selectors.PollSelector() as selector:
            for sock, events in wanted.items():
                selector.register(sock, events)
            ready = {key.fileobj: events for key, events in selector.select(timeout)}
        for sock, event, act, future in self._pending:
            if ready.get(sock, 0) & event:
                try:
                    future.set_result(act())
                except OSError as error:
                    future.set_exception(error)
        return []

    def _stop_serving(self, listener):
        pass

    def close(self):
        self._pending.clear()


class Loop(BaseProactorEventLoop):
    def __init__(self, proactor):
        super().__init__(proactor)
        self.call_soon(self._loop_self_reading)
