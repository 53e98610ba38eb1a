"""SIGHUP swaps the dictionaries while requests go on."""

import signal

from harness.load import Load
from harness.server import Server
from harness.waiting import wait_until

ROUNDS = 10


def reload(server: Server, expected_result: str) -> None:
    series = f'word_ladder_reloads_total{{result="{expected_result}"}}'
    before = server.metric(series)
    server.process.send_signal(signal.SIGHUP)
    wait_until(f"{series} has risen", lambda: server.metric(series) > before)


def test_good_and_failed_reloads_lose_no_request(start_server, tmp_path):
    word_file = tmp_path / "mine.txt"
    word_file.write_text("cat\n")
    server = start_server(dictionaries=word_file)

    with Load(server.address, reference=server) as load:
        for size in range(2, 2 + ROUNDS):
            words = "".join("a" * letters + "\n" for letters in range(1, size + 1))
            # An empty file is refused, which must leave the last good list in place.
            for text, result in [(words, "ok"), ("", "failed")]:
                load.wait_for_traffic()
                word_file.write_text(text)
                reload(server, result)
                assert server.get("/dictionaries/mine").json()["words"] == size

    assert load.lost == []
