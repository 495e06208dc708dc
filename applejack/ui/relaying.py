"""Runs the online games behind whatever screen is in view."""

from applejack.online.devices import Cipher, Sockets
from applejack.online.post import Post
from applejack.online.waiting import Now
from applejack.ui.core.line import Closed, Connected, Frame, Loading, Opened, Signal, Woken
from applejack.ui.core.model import Model


def connect(model: Model, sockets: Sockets, cipher: Cipher) -> None:
    waiting = model.line.then if isinstance(model.line, Loading) else None
    post = Post(model.store, model.host.relays, sockets, cipher)
    model.line = Connected(post)
    if waiting:
        waiting(post)


def exchange(model: Model, signal: Signal | None) -> bool:
    """Returns whether anything has changed that the page shows."""
    if not isinstance(model.line, Connected):
        return False
    post, now = model.line.post, Now(model.host.stopwatch(), model.now)
    before = _outlook(model, post)
    match signal:
        case Opened(address):
            post.opened(address)
        case Closed(address):
            post.closed(address, now)
        case Frame(address, text):
            post.received(address, text, now)
        case Woken():
            post.woken()
    open_id = model.open_game and model.open_game.save.id
    games = sorted(model.seated_games, key=lambda game: (game.id != open_id, game.ended))
    post.tend([game.id for game in games if game.online], now)
    return _outlook(model, post) != before


def _outlook(model: Model, post: Post) -> object:
    return post.changes, post.up, model.open_game and post.contact(model.open_game.save.id)
