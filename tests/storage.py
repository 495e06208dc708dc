"""A browser's storage, without the browser."""


class FakeStorage(dict):
    room = None
    """How many more writes it takes, or None for any number."""

    def set(self, key, text):
        if self.room == 0:
            raise OSError("quota")
        self.room = self.room and self.room - 1
        self[key] = text

    def remove(self, key):
        self.pop(key, None)

    def everything(self):
        return dict(self)
