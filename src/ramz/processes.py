"""What a process may use, and worker processes that never outlive their parent."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.context import SpawnContext, SpawnProcess


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def allow_open_files(wanted: int) -> int:
    """Raise the limit, often a mere 1,024, towards `wanted`. Returns it."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = (
        wanted if limit == resource.RLIM_INFINITY else min(limit, wanted)
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    # macOS may refuse more than 10,240, whatever it says.
    for tried in (hard, min(hard, 10_240)):
        if tried > soft:
            with contextlib.suppress(ValueError, OSError):
                most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
                resource.setrlimit(resource.RLIMIT_NOFILE, (tried, most))
                return tried
    return soft


def process_pool(size: int, niceness: int = 0, idle: bool = False) -> ProcessPoolExecutor:
    """With `idle`, the workers give way at once to anything else, where the system can do that."""
    # Workers inherit this. Each has a core to itself at best, so NumPy's own threads only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A fork would copy the parent's sockets, and the locks that its threads hold.
    return ProcessPoolExecutor(size, _Spawning(), initializer=_settle_in, initargs=(niceness, idle))


class _Worker(SpawnProcess):
    def start(self) -> None:
        # Until it has settled in, Ctrl-C would end it with a traceback.
        with _children_deaf_to_ctrl_c():
            super().start()


class _Spawning(SpawnContext):
    Process = _Worker


@contextlib.contextmanager
def _children_deaf_to_ctrl_c() -> Iterator[None]:
    """Both settings are inherited. A press in this moment is put off, or on Windows missed."""
    with contextlib.ExitStack() as undo:
        if sys.platform == "win32":
            import ctypes

            ignore = ctypes.windll.kernel32.SetConsoleCtrlHandler
            ignore(None, True)
            undo.callback(ignore, None, False)
        else:
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        yield


def _settle_in(niceness: int, idle: bool) -> None:
    # Ctrl-C reaches the whole group, and the parent decides what happens then.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_follow_parent, daemon=True).start()
    if idle and sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
