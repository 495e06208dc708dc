"""What a link holds, and the game that its reader gets from it."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from applejack.engine.errors import N_, ApplejackError
from applejack.engine.game import Game
from applejack.store.saves.ids import new_id, trunk
from applejack.store.saves.notes import Leave, PutAway
from applejack.store.saves.origin import Challenge, Guest, Origin, Own, Practice, Watched
from applejack.store.saves.save import Save, true_origin
from applejack.store.saves.seat import Role, Seat
from applejack.store.saves.setup import Setup, same_deal
from applejack.store.saves.sharing import HERE, ByLink, Sharing, with_unsent


class LinkError(ApplejackError):
    """A link cannot be read, or cannot be made."""


class NewerLinkError(LinkError):
    """A link that a later release will be able to read."""


class TooLongError(LinkError):
    """The comments do not fit. Only a person may choose `Link.without_comments` instead."""


class Kind(StrEnum):
    NEW = "new"
    DEAL = "deal"
    POSITION = "position"
    REPLAY = "replay"
    PUZZLE = "puzzle"
    GAME = "game"
    JOIN = "join"

    @property
    def names_a_save(self) -> bool:
        return self in (Kind.GAME, Kind.JOIN)

    @property
    def starts_afresh(self) -> bool:
        """It holds no move, and so no comment."""
        return self in (Kind.NEW, Kind.DEAL)


class Link(NamedTuple):
    kind: Kind
    game: Game
    id: str = ""
    """Which saved game a `game` link continues."""
    beat: int | None = None
    chosen_order: bool = False
    """The apple tokens are not to be shuffled."""
    anonymous: bool = False
    """The game came to its sender as a bare record, so the id may mean nothing to the reader."""
    origin: Origin | None = None
    """Only a link to one's own other device says where the game came from."""
    sharing: Sharing = HERE
    """A seat is the one that its reader takes, unless they have one. Only `join` has its keys."""
    at: int | None = None
    """The number of actions after which a replay opens. Without one it opens at its start."""
    revisions: Mapping[str, int] = {}
    """A save's, so that what was deleted from its comments goes on the other device too."""
    sender: int | None = None
    fallback: bool = False
    """Its sender has not left the relays, and only could not get through to them."""

    @classmethod
    def to_replay(cls, game: Game, at: int | None = None) -> "Link":
        return cls(Kind.REPLAY, game, at=None if at is None else checked_moment(game, at))

    @classmethod
    def to_position(cls, game: Game, at: int) -> "Link":
        return cls(Kind.POSITION, game.rewound(checked_moment(game, at)).amended(assisted=False))

    @classmethod
    def to_puzzle(cls, game: Game, at: int, comment: str | None = None) -> "Link":
        """The move to find is the one after `at` actions. The comment defaults to the one there."""
        moment = game.rewound(checked_moment(game, at))
        if moment.position.over:
            raise LinkError(N_("the game is over by then, so there is no move to find"))
        comment = game.record.comments.get(at, "") if comment is None else comment
        return cls(Kind.PUZZLE, moment.amended(assisted=False, comments={}).commented(at, comment))

    @classmethod
    def to_deal(cls, game: Game) -> "Link":
        return cls(Kind.DEAL, game, beat=Save.new(game, Own()).own_score)

    @classmethod
    def to_friend(cls, save: Save) -> "Link":
        """Comments are a player's own notes, so they stay here."""
        link = cls._to_save(save).without_comments()
        if not save.seat:
            return link
        players, own = save.game.record.players, save.seat.number
        seats = ((save.game.position.turn + n) % len(players) for n in range(len(players)))
        others = [seat for seat in seats if seat != own and not players[seat].computer]
        reader = min(others, key=save.seat.left.__contains__)
        endings = (note for note in save.seat.notes.values() if isinstance(note, Leave | PutAway))
        return link._replace(
            sharing=Seat(reader, by_link=save.seat.by_link | {own}).noting(*endings),
            # What is practice for one of them is so for all.
            origin=Practice() if isinstance(save.origin, Practice | Watched) else None,
            chosen_order=save.chosen_order,
            sender=own,
            fallback=save.seat.online,
        )

    @classmethod
    def to_guests(cls, save: Save) -> "Link":
        """The one invitation to all the seats that are free, of which there must be one."""
        assert save.seat and save.seat.keys
        free = dict(save.seat.keys.unclaimed)
        first = min(sorted(free), key=save.seat.taken.__contains__)
        keys = save.seat.keys._replace(own=free.pop(first), unclaimed=free)
        seat = Seat(first, keys, role=Role.CLAIMING)
        return cls.to_friend(save)._replace(kind=Kind.JOIN, sharing=seat, fallback=False)

    @classmethod
    def to_own_device(cls, save: Save) -> "Link":
        link = cls._to_save(save)._replace(origin=save.origin, chosen_order=save.chosen_order)
        if not (seat := save.seat):
            return link._replace(sharing=with_unsent(save.sharing, 0))
        own = replace(seat, vouches={}, notes={}, rematch=False, unsent=0)
        return link._replace(kind=Kind.JOIN, sharing=own.noting(*seat.left.values()))

    @classmethod
    def _to_save(cls, save: Save) -> "Link":
        identity, anonymous = save.identity or trunk(save.id), save.identity is None
        return cls(Kind.GAME, save.game, identity, anonymous=anonymous, revisions=save.revisions)

    @property
    def seat(self) -> Seat | None:
        return self.sharing if isinstance(self.sharing, Seat) else None

    @property
    def senders(self) -> frozenset[int]:
        """Earlier releases named the sender as the only seat that plays by link."""
        if self.sender is not None:
            return frozenset({self.sender})
        return self.seat.by_link if self.seat else frozenset()

    @property
    def version(self) -> int:
        """The lowest that can hold it. An earlier release refuses what it would misplay."""
        seat = self.seat
        new_table = seat and (seat.notes or (seat.keys and seat.keys.protocol > 1))
        return 3 if new_table or self.game.record.version > 1 else 2

    @property
    def moment(self) -> Game:
        """The game as far as its reader first sees it."""
        if self.kind.starts_afresh:
            return self.game.rewound(0)
        return self.game.rewound(self.at or 0) if self.kind is Kind.REPLAY else self.game

    def without_comments(self) -> "Link":
        return self._replace(game=self.game.amended(comments={}), revisions={})

    def to_save(self) -> Save:
        """The game as its reader gets it."""
        match self.kind:
            case Kind.NEW:
                return Save.dealt(Setup.like(self.game.record, self.chosen_order), Own())
            case Kind.DEAL:
                game = same_deal(self.game).amended(daily=None)
                return Save.new(game, Own() if self.beat is None else Challenge(self.beat))
            case Kind.POSITION:
                # Whatever help its author had, its reader has had none.
                return Save.new(self.game.amended(assisted=False), Practice())
            case Kind.PUZZLE:
                # Its comment gives the answer away.
                return Save.new(self.game.amended(comments={}), Practice())
            case Kind.REPLAY:
                return Save(self.game, Watched(), new_id(), None)
        identity = None if self.anonymous else self.id
        save = Save(self.game, Own(), self.id, identity, revisions=self.revisions)
        if self.seat or self.origin:
            origin = true_origin(self.origin or Own(), self.game)
            return replace(
                save, origin=origin, chosen_order=self.chosen_order, sharing=self.sharing
            )
        if self.game.position.players == 1:
            return replace(save, origin=Guest())  # It may be anybody's.
        # Whoever is new to a game that is over has not played in it.
        return replace(save, origin=Guest() if save.scores else Own(), sharing=ByLink())


def checked_moment(game: Game, at: int) -> int:
    if not 0 <= at <= len(game.steps):
        raise LinkError(
            N_("there is no moment {at}: this game's are 0 to {actions}"),
            at=at,
            actions=len(game.steps),
        )
    return at
