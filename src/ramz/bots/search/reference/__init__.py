"""The kernel's search in plain Python, written to be read.

No game is played with it, because it is far too slow. Tests hold the kernel to its results, so a
change to the search is made here first. The kernel adds only caches, packing and a count of work.
"""
