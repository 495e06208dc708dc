"""The master's help at the table: hints, their reasons, and the par."""
