"""Behind nginx, a daily game is served from the cache, and a reload reaches the players."""

import signal
import socket
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from harness.client import Request, connect, send
from harness.waiting import wait_until

CONFIG = Path(__file__).parent / "harness" / "nginx.conf"
DAILY = "/puzzles?seed=daily&letters=3&steps=3&begin=cat&dictionary=mine"


@contextmanager
def cache_before(server):
    """Yields a function that asks through nginx."""
    # Not one of pytest's folders, whose paths can be too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        path, config = Path(folder, "socket"), Path(folder, "nginx.conf")
        text = CONFIG.read_text().replace("SOCKET", str(path))
        config.write_text(text.replace("ADDRESS", server.address))

        def get(target, **headers):
            with closing(connect("localhost")) as connection:
                connection.sock = socket.socket(socket.AF_UNIX)
                connection.sock.connect(str(path))
                return send(connection, Request(target), **headers)

        with subprocess.Popen(["nginx", "-p", folder, "-c", config, "-e", "stderr"]) as nginx:
            try:
                wait_until("nginx has started", path.exists)
                yield get
            finally:
                nginx.kill()


def test_a_cache_carries_a_daily_game_through_a_reload(start_server, tmp_path):
    words = tmp_path / "mine.txt"
    words.write_text("cat\ncot\ncog\ndog\n")
    server = start_server(dictionaries=words, cache_max_age="2s")

    with cache_before(server) as get:
        first = get(DAILY)
        assert (first.headers["X-Cache"], first.json()["puzzles"][0]["end"]) == ("MISS", "dog")
        wait_until("it is cached", lambda: get(DAILY).headers["X-Cache"] == "HIT")
        assert get(DAILY, If_None_Match=first.headers["ETag"]).status == 304
        wait_until("it is confirmed", lambda: get(DAILY).headers["X-Cache"] == "REVALIDATED")
        assert (
            server.metric('word_ladder_requests_total{route="/puzzles",method="GET",status="200"}')
            == 1
        )

        words.write_text("cat\ncot\ncog\nlog\n")
        server.process.send_signal(signal.SIGHUP)
        wait_until("the new list shows", lambda: get(DAILY).json()["puzzles"][0]["end"] == "log")

        for target in ["/puzzles", "/ladder?begin=cat", "/readyz"]:
            assert [get(target).headers["X-Cache"] for _ in range(2)] == ["MISS", "MISS"]
