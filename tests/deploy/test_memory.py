"""Each of the largest requests succeeds alone, and all of them at once stay within one bound."""

import resource
import signal
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from harness.client import Request, post
from harness.lists import every_word, random_words, snake
from harness.waiting import wait_until

MOST_MEGABYTES = 768 * 2**20 / 1e6
ALL_MOVES = ["change", "add_remove", "anagram"]
# So that a slow machine holds as much at once as a fast one.
PATIENT = {
    "limits_running_searches": 2,
    "limits_search_timeout": "60s",
    "limits_header_timeout": "120s",
    "limits_body_timeout": "120s",
    "limits_answer_timeout": "120s",
}


@pytest.fixture(scope="module")
def largest():
    """The requests that take the most memory, each in its own way."""
    sparse, dense = random_words(1_000_000, 13), every_word(["abcdefghij"] * 6)
    long = snake(2000, "x" * 55)
    clusters = [chr(0x4E00 + n % 20_000) + chr(0x300 + n // 20_000) for n in range(2_000_000)]
    clusters = [clusters[n] + clusters[n + 1] for n in range(0, len(clusters), 2)]
    return {
        "tables": post("/ladder", begin=sparse[0], end=sparse[1], words=sparse, moves=ALL_MOVES),
        "letters": post("/ladder", begin=clusters[0], end=clusters[1], words=clusters),
        "answer": post(
            "/ladder/batch", pairs=[{"begin": long[0], "end": long[-1]}] * 999, words=long
        ),
        "detours": post("/detours", begin=dense[0], end=dense[-1], steps=9, limit=1, words=dense),
        "index": post("/puzzles", letters=6, steps=2, words=dense, moves=ALL_MOVES),
    }


@pytest.fixture(scope="module")
def million_words():
    words = every_word(["abcdefghij"] * 6)
    return post("/ladder", begin=words[0], end=words[-1], words=words)


def test_each_of_the_largest_requests_succeeds_on_an_idle_server(start_server, largest):
    server = start_server(**PATIENT)
    for name, request in largest.items():
        assert server.ask(request).status == 200, name
    print(f"one at a time: {server.peak_megabytes():.0f} MB at the peak")
    assert server.peak_megabytes() < MOST_MEGABYTES


def stall(server, sockets, count, data):
    """Opens connections that send `data` and then neither send nor read."""
    host, port = server.address.split(":")
    for _ in range(count):
        client = sockets.enter_context(socket.create_connection((host, port), timeout=2))
        with suppress(OSError):  # It may be refused, or left unread.
            client.sendall(data)


def as_bytes(request, withheld=0):
    head = f"POST {request.path} HTTP/1.1\r\nContent-Length: {len(request.body) + withheld}\r\n\r\n"
    return head.encode() + request.body


@pytest.mark.parametrize("stalled", ["uploads", "answers", "nothing"])
def test_the_worst_mix_stays_within_the_bound(start_server, largest, million_words, stalled):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    server = start_server(**PATIENT)
    with ExitStack() as sockets, ThreadPoolExecutor(12) as pool:
        if stalled == "uploads":
            stall(server, sockets, 14, as_bytes(Request("/ladder", b" " * 16_000_000), withheld=1))
        elif stalled == "answers":
            stall(server, sockets, 1, as_bytes(largest["answer"]))
            wait_until("it is held", lambda: server.metric("word_ladder_in_flight_bytes") > 100e6)
        if stalled != "nothing":
            stall(server, sockets, 4000, b"GET /healthz HTTP/1.1\r\nCookie: " + b"a" * 60_000)
        answers = [pool.submit(server.ask, request) for request in [*largest.values()] * 2]
        while not all(answer.done() for answer in answers):
            server.process.send_signal(signal.SIGHUP)
            assert server.get("/ladder?begin=cold&end=warm").json()["length"] == 5
            time.sleep(0.5)
        statuses = Counter(answer.result().status for answer in answers)
        # Each of the largest needs over half of the budget, which stalled clients may not leave.
        assert 200 in statuses or stalled != "nothing"
        assert server.ask(million_words).status == 200

    print(f"with {stalled} stalled: {server.peak_megabytes():.0f} MB at the peak, {dict(statuses)}")
    assert set(statuses) <= {200, 503}
    assert server.peak_megabytes() < MOST_MEGABYTES
    # This one needs more than the budget, so it succeeds only once all has been given back.
    wait_until("there is room again", lambda: server.ask(largest["index"]).status == 200)


def test_a_stalled_upload_holds_no_dictionaries(start_server):
    server, reloads = start_server(**PATIENT), 'word_ladder_reloads_total{result="ok"}'
    with ExitStack() as sockets:
        for count in range(12):
            stall(server, sockets, 1, as_bytes(Request("/ladder", b"{"), withheld=1))
            server.process.send_signal(signal.SIGHUP)
            while server.metric(reloads) == count:
                time.sleep(0.02)
        assert server.peak_megabytes() < 150
