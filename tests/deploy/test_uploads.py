"""A crowd of the largest inline lists gets right answers or 503s, in bounded memory."""

import json
import random
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from harness.client import Answer, connect, read_answer
from harness.lists import every_word
from harness.server import Server

CLIENTS = 100
MOST_MEGABYTES = 700
HANZI = "".join(chr(0x4E00 + n) for n in range(100))


def first_ladder(begin: str, end: str) -> list[str]:
    """Where every word is listed and `begin` is the first, letters change from right to left."""
    stages = (begin[:kept] + end[kept:] for kept in range(len(begin), -1, -1))
    return list(dict.fromkeys(stages))


def upload(address: str, begin: str, end: str, words: bytes, start: threading.Barrier) -> Answer:
    # In parts, so that the clients share one copy of the list.
    parts = [f'{{"begin":"{begin}","end":"{end}","words":'.encode(), words, b"}"]
    start.wait()
    with closing(connect(address)) as connection:
        connection.request("POST", "/ladder", parts, {"Content-Length": sum(map(len, parts))})
        return read_answer(connection)


def slowest_health_check(server: Server, until_done: list[Future]) -> float:
    slowest = 0.0
    while wait(until_done, timeout=0.02).not_done:
        start = time.monotonic()
        assert server.get("/healthz").status == 200
        slowest = max(slowest, time.monotonic() - start)
    return slowest


# Each is 1,000,000 words of 9 bytes, which is 12 MB as JSON.
@pytest.mark.parametrize(
    "alphabets", [["a"] * 3 + ["bcdefghijk"] * 6, [HANZI] * 3], ids=["latin", "hanzi"]
)
def test_a_crowd_of_uploads(start_server, alphabets):
    # Speed is reported and not asserted, so a busy machine must not run out of time.
    server = start_server(
        limits_running_searches=2, limits_search_timeout="60s", limits_queue_timeout="60s"
    )
    idle = server.peak_megabytes()
    words = every_word(alphabets)
    begin, ends = words[0], random.Random(1).sample(words, CLIENTS)
    as_json = json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()
    start = threading.Barrier(CLIENTS)

    with ThreadPoolExecutor(CLIENTS) as pool:
        uploads = [pool.submit(upload, server.address, begin, end, as_json, start) for end in ends]
        slowest = slowest_health_check(server, until_done=uploads)

    answers = [future.result() for future in uploads]
    solved, peak = sum(answer.status == 200 for answer in answers), server.peak_megabytes()
    print(
        f"{solved} of {CLIENTS} lists of {len(as_json) / 1e6:.0f} MB solved; "
        f"memory {idle:.0f} MB idle, {peak:.0f} MB at the peak; slowest /healthz {slowest:.3f} s"
    )
    for end, answer in zip(ends, answers, strict=True):
        if answer.status == 200:
            assert answer.json()["path"] == first_ladder(begin, end)
        else:
            assert (answer.status, answer.json()["code"]) == (503, "overloaded")
            assert int(answer.headers["Retry-After"]) > 0
    assert solved >= 15
    assert peak < MOST_MEGABYTES
