"""Clients that ask without pause and keep count of what goes wrong."""

import itertools
import threading
from contextlib import closing
from http.client import HTTPException

from harness.client import Request, connect, send
from harness.samples import SAMPLES
from harness.server import Server
from harness.waiting import wait_until

CLIENTS = 8


class Load:
    """A request is lost unless it gets a 200 with the very bytes that `reference` gave."""

    def __init__(self, address: str, reference: Server):
        self.lost: list[str] = []
        self._address = address
        self._expected = {request: reference.ask(request).body for request in SAMPLES}
        self._sent_by_client = [0] * CLIENTS
        self._done = threading.Event()
        self._clients = [threading.Thread(target=self._run, args=[n]) for n in range(CLIENTS)]

    def __enter__(self):
        for client in self._clients:
            client.start()
        return self

    def __exit__(self, *_):
        self._done.set()
        for client in self._clients:
            client.join()
        print(f"{self.sent} requests sent, {len(self.lost)} lost")

    @property
    def sent(self) -> int:
        return sum(self._sent_by_client)

    def wait_for_traffic(self) -> None:
        """Returns once every client has been through the samples again."""
        before = self._sent_by_client.copy()

        def every_client_has() -> bool:
            counts = zip(before, self._sent_by_client, strict=True)
            return all(now > then + len(SAMPLES) for then, now in counts)

        wait_until("every client has been through the samples", every_client_has)

    def _run(self, client: int) -> None:
        requests = itertools.cycle(SAMPLES)
        with closing(connect(self._address)) as connection:
            while not self._done.is_set():
                self._ask(connection, next(requests))
                self._sent_by_client[client] += 1

    def _ask(self, connection, request: Request) -> None:
        try:
            answer = send(connection, request)
        except (OSError, HTTPException) as error:
            self.lost.append(f"{request.path}: {error!r}")
            connection.close()
        else:
            if (answer.status, answer.body) != (200, self._expected[request]):
                self.lost.append(f"{request.path}: {answer.status} {answer.body[:200]}")
