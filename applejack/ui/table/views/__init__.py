"""The parts of the table, each drawn from a position or a scene."""
