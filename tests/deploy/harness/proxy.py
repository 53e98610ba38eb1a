"""HAProxy in front of two replicas, on a free port of loopback."""

import csv
import os
import socket
import subprocess
import tempfile
from pathlib import Path

from harness.server import Server
from harness.waiting import wait_until

CONFIG = Path(__file__).with_name("haproxy.cfg")


class Proxy:
    def __init__(self, replicas: list[Server]):
        # Not one of pytest's folders, whose paths can be too long for a socket.
        self._folder = tempfile.TemporaryDirectory()
        self._admin_socket = Path(self._folder.name, "admin")
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.address = f"127.0.0.1:{listener.getsockname()[1]}"
            variables = {
                "ADMIN_SOCKET": self._admin_socket,
                "LISTENING_FD": str(listener.fileno()),
                **{f"REPLICA_{slot}": replica.address for slot, replica in enumerate(replicas)},
            }
            self._process = subprocess.Popen(
                ["haproxy", "-f", CONFIG], env=os.environ | variables, pass_fds=[listener.fileno()]
            )

    def __enter__(self):
        wait_until("HAProxy has started", self._admin_socket.exists)
        return self

    def __exit__(self, *_):
        with self._folder, self._process:
            self._process.kill()

    def point(self, slot: int, replica: Server) -> None:
        """A new replica has a new address, as a new pod has."""
        host, port = replica.address.split(":")
        self._command(f"set server replicas/{slot} addr {host} port {port}")

    def wait_for(self, slot: int, status: str) -> None:
        wait_until(f"replica {slot} is {status}", lambda: self._status(slot) == status)

    def _status(self, slot: int) -> str:
        rows = csv.DictReader(self._command("show stat").splitlines())
        return next(row["status"] for row in rows if row["svname"] == str(slot))

    def _command(self, line: str) -> str:
        with socket.socket(socket.AF_UNIX) as admin:
            admin.connect(str(self._admin_socket))
            admin.sendall(f"{line}\n".encode())
            with admin.makefile() as reply:
                return reply.read()
