"""Turns the sources and a pinned runtime into static files. None of this runs in the browser."""
