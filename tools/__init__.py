"""Checks, benchmarks and training. None of this is shipped."""
