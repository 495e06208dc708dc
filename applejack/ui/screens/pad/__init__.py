"""The score pad for people who play the cardboard game. See docs/pad.md."""
