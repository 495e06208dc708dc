"""The site's example article, made with the blogger's kit from a template and one game."""

from pathlib import Path

from applejack import Game, pictures, read_games
from applejack.site.project import Files, fill, read
from applejack.store.links import Kind, Link
from applejack.ui.embedding.linked_picture import Dialect, LinkedPicture
from applejack.ui.embedding.snippet import address, invitation, snippet
from applejack.ui.kit.markup import el

HERE = Path(__file__).parent
PICTURES = "example"
"""Their folder in the site."""
PUZZLE, ENDING, REPLAY = 14, 15, 16
"""The moments of the frames, in actions played."""
_SITE = "./"
"""Relative, so that the article works wherever the site is put."""


def game() -> Game:
    """The master's, with the article's comments."""
    (played,) = read_games([(HERE / "game.json").read_bytes()])
    return played


def files() -> Files:
    """By their names under web/public/."""
    played, made = game(), Files()

    def picture(name: str, at: int, seat: int | None, group: str | None = None) -> tuple[str, str]:
        """Its address and its alt text. The last move is marked, unless a group is."""
        moment, source = played.rewound(at), f"{PICTURES}/{name}.svg"
        last_move = not group and not moment.position.over
        made[source] = pictures.svg(moment, seat=seat, last_move=last_move, group=group).encode()
        return source, pictures.alt_text(moment, seat=seat, last_move=last_move, group=group)

    def image(name: str, at: int, group: str | None = None) -> str:
        source, alt = picture(name, at, 0, group)
        return el("img", src=source, alt=alt, loading="lazy")

    # Where the reader plays, the seat is a person's.
    (master,) = played.record.players
    yours = played.amended(players=(master._replace(computer=None),), comments={})
    whole, end = Link.to_replay(played), len(played.steps)
    source, alt = picture("end", end, seat=None)
    linked = LinkedPicture(source, alt, address(whole, _SITE), invitation(whole))
    frames = {
        # A replay's comment comes after its move, so the one on the answer is the next.
        "puzzle": Link.to_puzzle(yours, PUZZLE, played.record.comments[PUZZLE + 1]),
        "ending": Link.to_position(yours, ENDING),
        "replay": Link.to_replay(played, REPLAY),
        "deal": Link(Kind.DEAL, yours, beat=played.position.scores[0].total),
    }
    parts = {
        "hives": image("hives", 8),
        "apart": image("apart", 12, "red"),
        "joined": image("joined", 13, "red"),
        "end": linked.written_in(Dialect.HTML),
        "notice": "<!-- Written by `python -m tools.article`. Edit tools/article/ instead. -->",
        **{name: snippet(link, _SITE) for name, link in frames.items()},
    }
    return {"example.html": fill(read(HERE / "template.html"), parts).encode(), **made}
