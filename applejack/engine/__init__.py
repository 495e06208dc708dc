"""The rules of the game. Nothing here does any I/O but reading the box."""
