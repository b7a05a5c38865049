"""Real games over real sockets, on loopback. Run it as `python -m benchmarks.load`."""
