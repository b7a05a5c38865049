import os
import random

import pytest


@pytest.fixture
def chance():
    """The script's choices. Deals, and the moment at which a signal lands, stay random."""
    return random.Random(os.environ.get("FAULT_SEED", "1"))


@pytest.fixture
def times():
    """How often to repeat a fault: the first number, or with FAULTS=full the second."""
    return lambda quick, full: full if os.environ.get("FAULTS") == "full" else quick
