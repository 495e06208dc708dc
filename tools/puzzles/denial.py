"""Whether a tile is worth taking only because the opponent wants it."""

from applejack.bots.coach.comparing import compare
from applejack.bots.thinking import finish
from applejack.engine.actions import Action, Pasture
from tools.puzzles.screening import Screen

GIFT = 4.5
"""To win by the margin, taking a tile must also make up for what the mover forgoes."""
SACRIFICE = 0.5
MOST_EMPTY = 6
"""With more empty cells, the tile nearly always has another that is almost as good."""


def leaves_a_gift(screen: Screen) -> bool:
    """Whether the opponent would much miss a tile that the mover is about to leave."""
    position, own = screen.position, screen.root.best_move()
    if position.turn == position.last_turn or position.drawn or own.draws:
        return False
    if len(position.orchard.empty_cells) > MOST_EMPTY:
        return False
    reply = screen.reply(own)
    if all(tile.id != reply.face for tile in position.offer):
        return False
    taking = screen.move_for(Pasture(reply.face, position.orchard.empty_cells[0]))
    return reply.value - screen.reply(taking).value >= GIFT


def denies(screen: Screen, solution: Action) -> bool:
    """Whether the best move for one's own honey leaves the tile, which the opponent plants."""
    own, move = screen.favourites[0], screen.move_for(solution)
    if own.draws:
        return False
    if_left, if_taken = screen.reply(own), screen.reply(move)
    wanted = if_left.face == move.tile and if_left.value - if_taken.value >= GIFT
    return wanted and own.value - move.value >= SACRIFICE


def is_a_sacrifice(screen: Screen, solution: Action) -> bool:
    """Whether the lines agree that it is not the best move for one's own honey."""
    own = screen.favourites[0].action
    return finish(compare(screen.position, own, solution)).gap >= SACRIFICE
