"""Polling, in place of sleeps."""

import time
from collections.abc import Callable

# Long enough for a busy machine. Only a failing test waits this long.
PATIENCE_SECONDS = 60


def wait_until(claim: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline, f"gave up waiting until {claim}"
        time.sleep(0.02)
