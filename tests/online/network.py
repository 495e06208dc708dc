"""Relays, sockets and a cipher without any I/O, on a clock that the test advances."""

import hashlib
import heapq
import json
import random
from base64 import b64decode, b64encode
from dataclasses import dataclass
from itertools import count


def _digest(*texts):
    return hashlib.sha512(json.dumps(texts).encode()).hexdigest()


class FakeCipher:
    """As strict as the real one about who may sign and read, and no secret from anybody."""

    def __init__(self):
        self.nonces = count()

    def public_key(self, secret):
        return _digest(secret)[:64]

    def sign(self, secret, text):
        nonce = f"{next(self.nonces) * 7919 % 10_000:04}"
        return nonce + _digest(self.public_key(secret), nonce, text)[4:]

    def verify(self, public, text, signature):
        return signature[4:] == _digest(public, signature[:4], text)[4:]

    def seal(self, secret, text, draft):
        body = b64encode(f"{next(self.nonces)} {text}".encode(errors="surrogatepass")).decode()
        content = _digest(secret, body)[:16] + body
        event = json.loads(draft) | {"pubkey": self.public_key(secret), "content": content}
        return json.dumps(event | {"id": _digest(event)[:64]})

    def unseal(self, secret, content):
        if content[:16] != _digest(secret, content[16:])[:16]:
            return None
        return b64decode(content[16:]).decode(errors="surrogatepass").partition(" ")[2]


@dataclass(eq=False)
class Connection:
    sockets: "FakeSockets"
    address: str


class FakeRelay:
    def __init__(self, network):
        self.network = network
        self.events, self.listeners = {}, {}
        self.running = self.stores = True
        self.refusal = self.closing = None
        """What it says to every event, and to every request."""
        self.judge = lambda _event: None

    def stop(self, forget=False):
        self.running = False
        for connection in self.listeners:
            self.network.later(connection.sockets.lost, connection)
        self.listeners = {}
        if forget:
            self.events = {}

    def take(self, connection, frame):
        if connection not in self.listeners:
            return
        match json.loads(frame):
            case ["REQ", name, *_filters] if self.closing:
                self.say(connection, "CLOSED", name, self.closing)
            case ["REQ", name, *filters]:
                self.listeners[connection][name] = filters
                for wanted in filters:
                    stored = [event for event in self.events.values() if _fits(event, wanted)]
                    for event in sorted(stored, key=lambda e: -e["created_at"])[: wanted["limit"]]:
                        self.say(connection, "EVENT", name, event)
                self.say(connection, "EOSE", name)
            case ["CLOSE", name]:
                self.listeners[connection].pop(name, None)
            case ["EVENT", event]:
                last = self.events.get(_place(event))
                stale = last and last["created_at"] >= event["created_at"] and "error: replaced"
                refusal = self.refusal or self.judge(event) or stale
                refusal = "duplicate: have it" if last == event else refusal
                self.say(connection, "OK", event["id"], not refusal, refusal or "")
                if not refusal:
                    self.spread(event)

    def spread(self, event):
        if self.stores:
            self.events[_place(event)] = event
        for connection, subscriptions in self.listeners.items():
            for name, filters in subscriptions.items():
                if any(_fits(event, wanted) for wanted in filters):
                    self.say(connection, "EVENT", name, event)

    def say(self, connection, *frame):
        self.network.carry(connection.sockets.deliver, connection, json.dumps(frame))


def _place(event):
    """An addressable event takes that of its author's last with the same tag."""
    return (event["pubkey"], *event["tags"][0]) if event["kind"] == 30078 else event["id"]


def _fits(event, wanted):
    fresh = event["created_at"] >= wanted.get("since", 0)
    return fresh and event["pubkey"] in wanted["authors"] and event["kind"] in wanted["kinds"]


class FakeSockets:
    """`tell(kind, address, frame)` hears what the browser would report."""

    def __init__(self, network, tell=None):
        self.network, self.tell = network, tell
        self.connections, self.attempts, self.sent = {}, [], []
        self.asleep = False

    def open(self, address):
        self.attempts.append(self.network.time)
        connection = self.connections[address] = Connection(self, address)
        self.network.later(self._connect, connection)

    def send(self, address, frame):
        self.network.frames.append(frame)
        self.sent.append((self.network.time, json.loads(frame)[0]))
        if not self.asleep:
            self.network.carry(self.network.relays[address].take, self.connections[address], frame)

    def close(self, address):
        self.network.relays[address].listeners.pop(self.connections.pop(address, None), None)

    def unplug(self):
        for address in list(self.connections):
            self.close(address)

    def _connect(self, connection):
        relay = self.network.relays[connection.address]
        if not relay.running:
            self.lost(connection)
        elif self._hears(connection):
            relay.listeners[connection] = {}
            self.tell("opened", connection.address, "")

    def lost(self, connection):
        if self._hears(connection):
            self.tell("closed", connection.address, "")

    def deliver(self, connection, frame):
        if self._hears(connection):
            self.tell("frame", connection.address, frame)

    def _hears(self, connection):
        return self.connections.get(connection.address) is connection and not self.asleep


class Network:
    def __init__(self, relays=1, seed=0):
        self.relays = {f"ws://relay-{n}.invalid": FakeRelay(self) for n in range(relays)}
        self.chance = random.Random(seed)
        self.time, self.frames, self.tickers = 0.0, [], []
        self.loss = self.duplicates = self.delay = 0.0
        self._queue, self._order = [], count()

    def later(self, call, *arguments):
        due = self.time + 0.01 + self.chance.random() * self.delay
        heapq.heappush(self._queue, (due, next(self._order), call, arguments))

    def carry(self, call, *arguments):
        """Each frame has a delay of its own, so they overtake each other too."""
        if self.chance.random() >= self.loss:
            for _copy in range(1 + (self.chance.random() < self.duplicates)):
                self.later(call, *arguments)

    def run(self, seconds):
        end = self.time + seconds
        while self.time < end:
            stop = min(end, self.time + 1)
            while self._queue and self._queue[0][0] <= stop:
                self.time, _order, call, arguments = heapq.heappop(self._queue)
                call(*arguments)
            self.time = stop
            for tick in list(self.tickers):
                tick()
