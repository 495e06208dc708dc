"""The browser's side of the page: it listens, draws and performs, and decides nothing."""
