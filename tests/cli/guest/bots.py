"""Bots as their authors write them, good and bad."""

import sys
import threading

from ramz import Ask, Pass

thinking, released = threading.Event(), threading.Event()


class Curious:
    def choose(self, view):
        return Ask(view.legal.questions[0]) if view.legal.may_ask else Pass()


class Raising:
    def choose(self, view):
        raise KeyError("lost")


class Exiting:
    def choose(self, view):
        sys.exit(3)


class Cheating:
    def choose(self, view):
        return Pass()


class Mute:
    def choose(self, view):
        pass


class Slow(Curious):
    def choose(self, view):
        thinking.set()
        released.wait()
        return super().choose(view)
