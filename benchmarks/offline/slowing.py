"""A slower machine for a whole browser. DevTools can slow a page, but not its workers."""

import os
import signal
import threading
import time
from contextlib import contextmanager

import psutil

_RUNS_SECONDS = 0.005


def browser_process(profile):
    """The browser that this process started on that profile."""
    for child in psutil.Process().children(recursive=True):
        try:
            words = child.cmdline()
        except psutil.NoSuchProcess:
            continue
        if f"--user-data-dir={profile}" in words and os.getpgid(child.pid) == child.pid:
            return child
    raise LookupError(f"no browser leads a process group on {profile}")


@contextmanager
def slowed(profile, times):
    """Let all of the browser's processes run for only one part in `times`."""
    group, done = browser_process(profile).pid, threading.Event()

    def interrupt():
        while times > 1 and not done.is_set():
            start = time.perf_counter()
            time.sleep(_RUNS_SECONDS)
            os.killpg(group, signal.SIGSTOP)
            try:
                time.sleep((time.perf_counter() - start) * (times - 1))
            finally:
                os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=interrupt)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
