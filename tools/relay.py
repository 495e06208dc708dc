"""Real Nostr relays on loopback, each in a process of its own: for browser tests and benchmarks."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from nostr_sdk import LocalRelayBuilder, RateLimit

from tools.environment import ROOT

_UNLIMITED = 100_000


class LocalRelay:
    """From nostr-sdk. Killed and started again, it keeps its port and forgets every event."""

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


class SecondRelay(LocalRelay):
    """That of the package nostr-relay, which shares no code with the first."""

    def start(self) -> None:
        self._folder = TemporaryDirectory()
        settings = Path(self._folder.name, "relay.json")
        checks = ("is_not_too_large", "is_signed", "is_recent")
        storage = {
            "sqlalchemy.url": f"sqlite+aiosqlite:///{self._folder.name}/events.sqlite3",
            "validators": [f"nostr_relay.validators.{check}" for check in checks],
        }
        chosen = {"storage": storage, "gunicorn": {"bind": f"127.0.0.1:{self.port}"}}
        settings.write_text(json.dumps(chosen), encoding="utf-8")
        program = [str(Path(sys.executable).with_name("nostr-relay")), "-c", str(settings)]
        command = [*program, "serve", "--use-uvicorn"]
        self._process = process = subprocess.Popen(
            command, cwd=self._folder.name, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        while process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.1)
        raise RuntimeError(f"nostr-relay ended with status {process.returncode}")

    def kill(self) -> None:
        super().kill()
        self._folder.cleanup()


async def _run(port: int, events_a_minute: int) -> None:
    limit = RateLimit(max_reqs=500, notes_per_minute=events_a_minute)
    relay = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit).build()
    await relay.run()
    print("listening", flush=True)
    # The pipe closes when whoever started this has gone, however that came about.
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(_run(*map(int, sys.argv[1:])))
