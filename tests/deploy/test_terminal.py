"""SIGHUP ends the server only when its terminal has gone."""

import os
import pty
import signal
import subprocess
from contextlib import contextmanager

from harness.waiting import PATIENCE_SECONDS, wait_until


@contextmanager
def in_terminal(command, folder):
    """Yields the process, a count of its loads so far, and the terminal's far side."""
    far, near = pty.openpty()
    log = folder / "log"
    with open(far, "rb") as terminal, log.open("w") as errors:
        arguments = ["setsid", "--ctty", *command, "--listen", "127.0.0.1:0"]
        process = subprocess.Popen(arguments, stdin=near, stdout=near, stderr=errors, cwd=folder)
        os.close(near)

        def loads():
            return log.read_text().count('dictionary="english"')

        with process:
            try:
                wait_until("it has loaded", lambda: loads() == 1)
                yield process, loads, terminal
            finally:
                process.kill()


def test_it_reloads_in_a_live_terminal_and_ends_with_it(request, tmp_path):
    with in_terminal([request.config.getoption("binary")], tmp_path) as (process, loads, terminal):
        process.send_signal(signal.SIGHUP)
        wait_until("it has reloaded", lambda: loads() == 2)
        terminal.close()
        assert process.wait(PATIENCE_SECONDS) == 0


def test_under_nohup_it_outlives_the_terminal_and_still_reloads(request, tmp_path):
    command = ["nohup", request.config.getoption("binary")]
    with in_terminal(command, tmp_path) as (process, loads, terminal):
        terminal.close()
        wait_until("the hangup has been a reload", lambda: loads() == 2)
        process.send_signal(signal.SIGHUP)
        wait_until("it has reloaded again", lambda: loads() == 3)
        assert process.poll() is None
