"""The score pad for the cardboard game: what is entered, and the results. See docs/pad.md."""
