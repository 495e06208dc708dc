"""What is shown before Python has arrived, drawn by the page's own views.

The build runs this module, and names the file to write: see site/stills.py.
"""

import json
import sys
from pathlib import Path

from applejack.engine.box import RIMS, TILES
from applejack.engine.hexes import CELLS
from applejack.engine.orchard import Orchard
from applejack.engine.players import COLOURS
from applejack.ui import app, features, page
from applejack.ui.core.host import Host, Routes
from applejack.ui.embedding import drawing
from applejack.ui.kit import ground, tiles
from applejack.ui.kit.markup import Markup, el, join
from applejack.ui.kit.parts import picture, place, use
from applejack.ui.kit.regions import Painter
from applejack.ui.messages import Message
from applejack.ui.screens import scenery
from applejack.ui.text.i18n import languages


def regions(routes: Routes, language: str) -> dict[str, str]:
    """The start screen, the notice that it has in a frame, and the rules, by element id."""
    model = app.start(Host(routes, language=language, framed=True))
    app.update(model, Message("rules"))
    drawn = Painter().changes(page.draw(model).regions)
    return {name: drawn[name] for name in ("screen", "notices", "dialog")}


def orchard_pieces() -> Markup:
    """The boards and tiles from which web/start/own-orchard.js lays out a saved game."""
    plots = [
        el("g", tiles.soil(), transform=place(*ground.centre(cell)), data_plot=cell)
        for cell in CELLS
    ]
    hooks = {"class_": "shell-art", "data_colours": " ".join(COLOURS)}
    boards = (
        picture(*ground.BOARD, ground.ground(Orchard(rim)), plots, data_piece=name, **hooks)
        for name, rim in RIMS.items()
    )
    faces = (el("g", tiles.miniature(tile), data_piece=tile.id) for tile in TILES.values())
    return join(boards, el("svg", faces, el("g", use("meadow"), data_piece="pasture")))


if __name__ == "__main__":
    routes = features.survey()
    stills = {
        "frame": page.FRAME,
        "pictures": [scenery.garland(), scenery.example()],
        "languages": {code: regions(routes, code) for code in languages()},
        "pieces": drawing.pieces(),
        "orchard": orchard_pieces(),
        "routes": routes._asdict(),
    }
    Path(sys.argv[1]).write_text(json.dumps(stills), encoding="utf-8")
