"""What the page says while there is no Python: the loading screen, its failures and the poster.

Elements name a sentence with `data-say`, and the start-up scripts with `say()`.
"""

from applejack.engine.box import VARIETIES
from applejack.engine.errors import N_

ON_THE_POSTER = {
    "play": N_("Play"),
    "watch": N_("Watch"),
    "download": N_("Loads up to 6 MB"),
    "new": N_("A new game"),
    "deal": N_("A fixed deal: how much honey can you make?"),
    "beat": N_("A fixed deal: can you beat {score}?"),
    "position": N_("A position to solve"),
    "replay": N_("A game to replay, move by move"),
    "game": N_("A game in progress"),
    "puzzle": N_("A puzzle: find the best move"),
    "moment": N_("A replay, at move {number} of {moves}"),
    "solve": N_("Solve"),
    "turn": N_("Turn {number} of {turns}"),
    "over": N_("Final score"),
    "mover": N_("To move: {name}"),
    "honey": N_("Honey"),
    "offer": N_("Tiles on offer"),
    "orchard": N_("Orchard: {name}"),
    "solo": N_("An orchard"),
    "contents": N_("Trees: {trees}. Pastures: {pastures}."),
    "groups": N_("The largest groups: {groups}."),
    # The page has these words already, and so has every translation.
    **{f"variety-{name}": name.replace("-", " ") for name in VARIETIES},
}
OF_THE_START = {
    "starting": N_("Waking the bees…"),
    "interrupted": N_("The game could not be downloaded. Check your connection and try again."),
    "unsupported": N_(
        "This browser cannot run the game. It needs Chrome 112, Firefox 121, Safari 16.4 or newer "
        "(on an iPhone or iPad, iOS 16.4), with WebAssembly switched on."
    ),
    "unserved": N_(
        "This page has to come from a web server. "
        "To play from a disk, build the game as a single file."
    ),
    "crashed": N_("Something went wrong while the game was starting."),
}
"""Only boot.js says these, so they come with it, after the start screen."""
SENTENCES = {
    "tagline": N_("Plant an orchard, keep bees, harvest apples."),
    "credit": N_(
        "Designed by Uwe Rosenberg, published by The Game Builders. "
        "This is an unofficial version with its own tiles and art."
    ),
    "loading": N_("Loading the game"),
    "downloading": N_("Fetching the saplings…"),
    "rules": N_("Rules"),
    "details": N_("Technical details"),
    "retry": N_("Try again"),
    **OF_THE_START,
    **ON_THE_POSTER,
}
