"""Long searches never make a short request wait for their end."""

import time
from contextlib import ExitStack, closing

from harness.client import Request, connect, post, send
from harness.lists import random_words, snake
from harness.waiting import wait_until

LONG_CLIENTS = 4


def test_short_requests_are_answered_beside_searches_that_never_end(start_server):
    server = start_server(
        limits_running_searches=2, limits_search_timeout="1h", limits_queue_timeout="1h"
    )
    # Each pair walks the whole list in vain.
    words = snake(24_000)
    pairs = [{"begin": words[0], "end": words.pop()}] * 10_000
    endless = post(
        "/ladder/batch", pairs=pairs, words=[*words[:12_000], *words[12_001:], pairs[0]["end"]]
    )
    inline = random_words(100_000, 5)
    short = {
        "a ladder": Request("/ladder?begin=cold&end=warm"),
        "a puzzle": Request("/puzzles?seed=a&level=hard"),
        "an 800 KB list": post("/ladder", begin=inline[0], end=inline[1], words=inline),
        "300 hard puzzles": Request("/puzzles?seed=a&level=hard&count=300"),
    }

    def slowest(request):
        times = []
        for _ in range(10):
            start = time.monotonic()
            assert server.ask(request).status == 200
            times.append(time.monotonic() - start)
        return max(times) * 1000

    alone = {name: slowest(request) for name, request in short.items()}
    with ExitStack() as clients:
        for _ in range(LONG_CLIENTS):
            client = clients.enter_context(closing(connect(server.address)))
            client.request("POST", endless.path, endless.body)
        wait_until("two wait", lambda: server.metric("word_ladder_searches_queued") == 2)
        # Speed is reported and not asserted. An unfair server would answer none of these at all.
        for name, request in short.items():
            print(f"{name}: {alone[name]:.0f} ms alone, {slowest(request):.0f} ms beside them")
        assert server.metric("word_ladder_searches_running") == 2


def test_one_client_in_sequence_is_never_refused(start_server):
    server = start_server(limits_running_searches=1, limits_queued_searches=0)
    with closing(connect(server.address)) as connection:
        answers = (send(connection, Request("/ladder?begin=cold&end=warm")) for _ in range(4000))
        assert {answer.status for answer in answers} == {200}
