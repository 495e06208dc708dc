"""A count as it is filled in. It holds what was typed, so that a slip outlasts a reload too."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from applejack.engine.box import VARIETIES
from applejack.engine.players import MAX_NAME_LENGTH, MAX_PLAYERS
from applejack.engine.scoring import (
    FINAL_DIE,
    Counted,
    blossoms_pay,
    harvest_pays,
    lap_pays_blossoms,
)
from applejack.store.pad import figures
from applejack.store.pad.figures import BLOSSOMS, HONEY, ITEMS, EntryError
from applejack.store.pad.result import Column, Result

LONGEST_ENTRY = 60
DICE = range(1, FINAL_DIE + 1)


class Cell(NamedTuple):
    seat: int
    item: str


Entries = Mapping[Cell, str]


class Left(NamedTuple):
    """What a harvest held when it was left. The table may have paid that since."""

    items: frozenset[str] = frozenset()
    shown: bool = False
    """It was left for the screen that says what it pays."""


@dataclass(frozen=True)
class Sheet:
    players: int = 2
    names: tuple[str, ...] = ("",) * MAX_PLAYERS
    """For every seat, so that taking one away and putting it back loses nothing."""
    harvest_die: int | None = None
    """None while it is the final scoring that is counted."""
    final: Entries = field(default_factory=dict)
    harvest: Entries = field(default_factory=dict)
    id: str = ""
    """Of the result that it will become, so that finishing it twice makes one."""
    left: Left = field(default_factory=Left)

    @classmethod
    def of(cls, result: Result) -> "Sheet":
        """A result's figures, as they would have been entered."""
        final = {}
        for seat, (_name, (groups, blossoms), honey) in enumerate(result.columns):
            for item, numbers in zip(ITEMS, (*groups, [blossoms], [honey]), strict=True):
                final[Cell(seat, item)] = "+".join(map(str, numbers)) or "0"
        names = (*(column.name for column in result.columns), *cls.names)[:MAX_PLAYERS]
        return cls(len(result.columns), names, final=final)

    @property
    def is_final(self) -> bool:
        return self.harvest_die is None

    @property
    def die(self) -> int:
        return self.harvest_die or FINAL_DIE

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def items(self) -> tuple[str, ...]:
        if self.is_final:
            return ITEMS
        return (*VARIETIES, BLOSSOMS) if lap_pays_blossoms(self.players, self.die) else VARIETIES

    @property
    def cells(self) -> list[Cell]:
        return [Cell(seat, item) for seat in self.seats for item in self.items]

    @property
    def begun(self) -> bool:
        return any(map(self.text, self.cells))

    def text(self, cell: Cell) -> str:
        return (self.final if self.is_final else self.harvest).get(cell, "")

    def awaits_a_group(self, cell: Cell) -> bool:
        return self.text(cell).rstrip().endswith("+")

    def with_text(self, cell: Cell, text: str) -> "Sheet":
        entry = {cell: text[:LONGEST_ENTRY]}
        if self.is_final:
            return replace(self, final={**self.final, **entry})
        # Whoever changes a harvest that was left is still at that one.
        left = Left() if cell.item in self.left.items else self.left
        return replace(self, harvest={**self.harvest, **entry}, left=left)

    def with_name(self, seat: int, name: str) -> "Sheet":
        names = list(self.names)
        names[seat] = name[:MAX_NAME_LENGTH]
        return replace(self, names=tuple(names))

    def wiped(self) -> "Sheet":
        """For the same people's next count. A harvest leaves the final scoring as it is."""
        if self.is_final:
            return Sheet(self.players, self.names)
        return replace(self, harvest={}, left=Left())

    def figures(self, cell: Cell) -> tuple[int, ...]:
        """A faulty entry has none."""
        read = self._read[cell]
        return () if isinstance(read, EntryError) else read

    @property
    def faults(self) -> dict[Cell, EntryError]:
        return {cell: read for cell, read in self._read.items() if isinstance(read, EntryError)}

    @cached_property  # Every field that is drawn asks for it.
    def _read(self) -> dict[Cell, tuple[int, ...] | EntryError]:
        read: dict[Cell, tuple[int, ...] | EntryError] = {}
        apples = [0] * self.players
        for cell in self.cells:
            try:
                read[cell] = numbers = figures.read(cell.item, self.text(cell))
                if cell.item in VARIETIES:
                    figures.check_apples(apples[cell.seat] + sum(numbers))
                    apples[cell.seat] += sum(numbers)
            except EntryError as error:
                read[cell] = error
        return read

    @property
    def namesakes(self) -> list[int]:
        """The seats whose name somebody else has too."""
        names = [" ".join(normalize("NFKC", name).casefold().split()) for name in self.names]
        names = names[: self.players]
        return [seat for seat, name in enumerate(names) if name and names.count(name) > 1]

    def is_complete(self, seat: int) -> bool:
        """No apples of a variety is common enough to go without saying, but no honey is not."""
        return bool(figures.terms(self.text(Cell(seat, HONEY))))

    def pays(self, cell: Cell) -> int:
        """At a harvest in the course of the game."""
        if cell.item == BLOSSOMS:
            return blossoms_pay(sum(self.figures(cell)), self.die)
        return harvest_pays(self.figures(cell), self.die)

    def column(self, seat: int) -> Column:
        """For the final scoring."""
        *groups, blossoms, honey = (self.figures(Cell(seat, item)) for item in ITEMS)
        return Column(self.names[seat].strip(), Counted(tuple(groups), sum(blossoms)), sum(honey))

    @property
    def columns(self) -> tuple[Column, ...]:
        return tuple(map(self.column, self.seats))
