"""The game on a player's own device, where a browser's worker runs it with no server.

Importing this loads no NumPy, and neither does dealing, so a table opens before the solver is up.
"""

from ramz.device.dispatch import run

__all__ = ["run"]
