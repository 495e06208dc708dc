"""Every seat plays as in the search's lines, which is much quicker than hard."""

from collections.abc import Iterator
from typing import NamedTuple

from applejack.bots.learned.moves import Move
from applejack.bots.lookahead import Node, SupplyGuess
from applejack.bots.thinking import finish
from applejack.engine.actions import Action
from applejack.engine.game import Game
from applejack.engine.position import Position


class _RealOrder(SupplyGuess):
    def supply(self, position: Position, action: Action) -> Iterator[int]:
        return filter(position.unseen.__contains__, self.order)


class Moment(NamedTuple):
    actions: tuple[Action, ...]
    node: Node
    order: SupplyGuess

    @classmethod
    def first(cls, game: Game) -> "Moment":
        return cls((), finish(Node.root(game.position)), _RealOrder(game.record.supply))

    def onwards(self) -> Iterator["Moment"]:
        """This one, and all that follow while there is a move to make."""
        moment = self
        while not moment.node.position.over:
            yield moment
            moment = moment._after(moment.node.best_move())

    def drawing_instead(self) -> "Moment | None":
        """After a draw that self-play would not have made."""
        other_move = self.node.position.can_draw and not self.node.best_move().draws
        return self._after(Move(0)) if other_move else None

    def _after(self, move: Move) -> "Moment":
        return Moment((*self.actions, move.action), self.node.after(move, self.order), self.order)
