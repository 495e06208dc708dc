"""Measures the figures of the strategy page; see docs/computer.md."""
