"""Hands the tests the binary that `--binary` names."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from harness.server import Server


def pytest_addoption(parser):
    parser.addoption("--binary", type=Path, required=True, help="the word-ladder to test")


@pytest.fixture
def start_server(request):
    """Starts servers with the given settings, and ends them after the test."""
    binary = request.config.getoption("binary")
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(Server(binary, **settings))
