"""The real binary, serving on a free port of loopback."""

import re
import subprocess
from contextlib import closing
from pathlib import Path

from harness.client import Answer, Request, connect, send
from harness.waiting import PATIENCE_SECONDS


class Server:
    def __init__(self, binary: Path, **settings: object):
        """Each setting becomes a variable: `drain_delay` is WORD_LADDER_DRAIN_DELAY."""
        settings = {"log_level": "warn", **settings}
        variables = {f"WORD_LADDER_{name.upper()}": str(value) for name, value in settings.items()}
        self.process = subprocess.Popen(
            [binary, "--listen", "127.0.0.1:0"],
            env=variables,
            stdout=subprocess.PIPE,
            text=True,
        )
        banner = self.process.stdout.readline()
        assert "listening" in banner, "the server did not start"
        self.address = re.search(r"127\.0\.0\.1:\d+", banner)[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    def ask(self, request: Request) -> Answer:
        with closing(connect(self.address)) as connection:
            return send(connection, request)

    def get(self, path: str) -> Answer:
        return self.ask(Request(path))

    def metric(self, series: str) -> float:
        lines = self.get("/metrics").body.decode().splitlines()
        return float(dict(line.rsplit(" ", 1) for line in lines if line)[series])

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) * 1024 / 1e6

    def terminate(self) -> int:
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)
