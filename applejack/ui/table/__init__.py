"""A game on the table: the turn that is being put together, and how it is shown."""
