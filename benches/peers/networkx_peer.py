"""Times networkx's bidirectional search on edges and pairs given as JSON on stdin."""

import json
import sys
import time

import networkx


def main() -> None:
    asked = json.load(sys.stdin)
    graph = networkx.Graph(asked["edges"])
    pairs = asked["pairs"]
    started = time.perf_counter()
    paths = [networkx.bidirectional_shortest_path(graph, *pair) for pair in pairs]
    seconds = time.perf_counter() - started
    print(json.dumps({"seconds": seconds, "lengths": [len(path) for path in paths]}))


main()
