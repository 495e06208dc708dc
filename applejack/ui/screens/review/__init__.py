"""What can be done with the coach's layer on a replay."""
