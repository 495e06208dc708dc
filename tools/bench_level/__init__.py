"""Whether the level on the statistics screen tells the six characters apart."""
