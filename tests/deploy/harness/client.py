"""HTTP with no retries, so that a lost request shows."""

import json
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage

from harness.waiting import PATIENCE_SECONDS


@dataclass(frozen=True)
class Request:
    """A GET, or with a body a POST."""

    path: str
    body: bytes | None = None


@dataclass(frozen=True)
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


def connect(address: str) -> HTTPConnection:
    return HTTPConnection(address, timeout=PATIENCE_SECONDS)


def read_answer(connection: HTTPConnection) -> Answer:
    response = connection.getresponse()
    return Answer(response.status, response.headers, response.read())


def send(connection: HTTPConnection, request: Request, **headers: str) -> Answer:
    method = "GET" if request.body is None else "POST"
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, request.path, request.body, named)
    return read_answer(connection)


def post(path: str, /, **fields) -> Request:
    return Request(path, json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode())
