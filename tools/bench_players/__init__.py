"""Measures the computer players' strength and speed: `python -m tools.bench_players --help`."""
