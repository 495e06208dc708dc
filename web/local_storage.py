"""The browser's localStorage and sessionStorage, as the model's storage."""

import json
from typing import Any

from pyodide.ffi import JsException


class LocalStorage:
    def __init__(self, window: Any, storage: Any) -> None:
        self._window = window
        self._storage = storage
        self._get = storage.getItem  # Every tap reads, and each look-up makes a proxy.

    def get(self, key: str) -> str | None:
        try:
            text = self._get(key)
        except JsException:
            return None
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        try:
            self._storage.setItem(key, text)
        except JsException as error:
            raise OSError(error.message) from None

    def remove(self, key: str) -> None:
        try:
            self._storage.removeItem(key)
        except JsException:
            return

    def everything(self) -> dict[str, str]:
        # One call, as each crossing into JavaScript costs and there may be thousands of keys.
        try:
            stored: dict[str, str] = json.loads(self._window.JSON.stringify(self._storage))
        except JsException:
            return {}
        return stored


def tab_storage(window: Any) -> LocalStorage | None:
    try:
        return LocalStorage(window, window.sessionStorage)
    except JsException:
        return None
