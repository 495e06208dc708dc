"""A real Nostr relay on loopback, in a process of its own: for browser tests and benchmarks."""

import asyncio
import socket
import subprocess
import sys
from typing import Self

from nostr_sdk import LocalRelayBuilder, RateLimit

from tools.environment import ROOT

_UNLIMITED = 100_000


class LocalRelay:
    """It keeps its port when it is killed and started again, and forgets every event."""

    def __init__(self, events_a_minute: int = _UNLIMITED) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.address = f"ws://127.0.0.1:{self.port}"
        self.events_a_minute = events_a_minute
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        command = [sys.executable, "-m", "tools.relay", str(self.port), str(self.events_a_minute)]
        pipe = subprocess.PIPE
        self._process = process = subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe)
        if not (process.stdout and process.stdout.readline()):
            raise RuntimeError(f"No relay could be started at {self.address}")

    def kill(self) -> None:
        if process := self._process:
            process.kill()
            process.communicate()
            self._process = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.kill()


async def _run(port: int, events_a_minute: int) -> None:
    limit = RateLimit(max_reqs=500, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("listening", flush=True)
    # The pipe closes when whoever started this has gone, however that came about.
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_run(*map(int, sys.argv[1:])))
