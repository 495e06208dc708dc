"""The end of a game: the verdict and the score pad."""

from applejack.engine.box import VARIETIES
from applejack.engine.game import Game
from applejack.engine.scoring import Score
from applejack.ui.core.screen import Drawing
from applejack.ui.kit import scorepad
from applejack.ui.kit.markup import Child, Markup, el, join
from applejack.ui.kit.parts import heading, piece
from applejack.ui.kit.regions import region
from applejack.ui.text import words


def draw(
    game: Game, title: str, bar: Markup, above: Child, remarks: Child, beside: Child
) -> Drawing:
    position, players = game.position, game.record.players
    names = words.names(players)
    result = el(
        "section",
        _paying_apples(position.scores[position.winners[0]]),
        heading(title),
        position.players == 1 and scorepad.solo_measure(position.scores[0].total),
        remarks,
        scorepad.score_pad(position.scores, names),
        class_="card result",
    )
    screen = el(
        "div",
        el("header", bar, class_="bar"),
        el("main", above, result, el("div", beside)),
        class_="page finish",
        id="screen-finish",
    )
    return Drawing({"screen": region(join, screen)}, {"data-lap": str(position.die)})


def _paying_apples(score: Score) -> Markup:
    paid = zip(VARIETIES, score.yields, strict=True)
    apples = [piece(f"apple-{variety}") for variety, honey in paid if honey]
    return el("div", piece("blossom"), apples, piece("blossom"), class_="paying-apples")
