"""How a message finds its handler."""

from collections.abc import Callable
from typing import NamedTuple

from applejack.ui.model import Model, Table


class Message(NamedTuple):
    """An element's `data-do` and `data-value`, or news from the browser."""

    name: str
    value: str = ""
    by_keyboard: bool | None = None


Handler = Callable[[Model, str], None]
TableHandler = Callable[[Model, Table, str], None]


class Routes:
    """A topic's handlers, by the name of their message."""

    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}

    def __call__(self, name: str) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.handlers[name] = handler
            return handler

        return register

    def table(self, name: str, live: bool = False) -> Callable[[TableHandler], TableHandler]:
        """For a message that needs an open game and, if `live`, a person to move in it."""

        def register(handler: TableHandler) -> TableHandler:
            def guarded(model: Model, value: str) -> None:
                table = model.table
                if table and (not live or (table.live and model.screen == "table")):
                    handler(model, table, value)

            self.handlers[name] = guarded
            return handler

        return register
