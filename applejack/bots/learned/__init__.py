"""The learned value of a position, and the moves that it favours."""
