"""Applejack's rules as a library. These names are the public interface; see docs/api.md."""

from applejack.engine.actions import Action, Draw, Keep, Pasture, Plant, parse_action
from applejack.engine.errors import ApplejackError, IllegalActionError, RecordError
from applejack.engine.game import Game
from applejack.engine.position import Position
from applejack.engine.reading import read_games
from applejack.engine.turn import forecast

__all__ = [
    "Action",
    "ApplejackError",
    "Draw",
    "Game",
    "IllegalActionError",
    "Keep",
    "Pasture",
    "Plant",
    "Position",
    "RecordError",
    "forecast",
    "parse_action",
    "read_games",
]
