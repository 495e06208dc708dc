"""One's own game, from the first turn to the score pad."""
