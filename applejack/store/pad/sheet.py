"""The count that is under way. It holds what was typed, so that a slip outlasts a reload too."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple
from unicodedata import normalize

from applejack.engine.box import VARIETIES
from applejack.engine.record import MAX_NAME_LENGTH, MAX_PLAYERS
from applejack.engine.scoring import (
    FINAL_DIE,
    Counted,
    blossoms_pay,
    harvest_pays,
    lap_pays_blossoms,
)
from applejack.store.fields import compact
from applejack.store.pad import figures
from applejack.store.pad.figures import BLOSSOMS, HONEY, ITEMS, EntryError
from applejack.store.pad.result import Column, Result

LONGEST_ENTRY = 60
DICE = range(1, FINAL_DIE + 1)
_VERSION = 1


class Cell(NamedTuple):
    seat: int
    item: str


Entries = Mapping[Cell, str]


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

    @classmethod
    def of(cls, result_id: str, result: Result) -> "Sheet":
        """A result, opened again to be corrected."""
        final = {}
        for seat, (_name, (groups, blossoms), honey) in enumerate(result.columns):
            for item, numbers in zip(ITEMS, (*groups, [blossoms], [honey]), strict=True):
                final[Cell(seat, item)] = "+".join(map(str, numbers)) or "0"
        names = (*(column.name for column in result.columns), *cls.names)[:MAX_PLAYERS]
        return cls(len(result.columns), names, final=final, id=result_id)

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
        return replace(self, harvest={**self.harvest, **entry})

    def with_name(self, seat: int, name: str) -> "Sheet":
        names = list(self.names)
        names[seat] = name[:MAX_NAME_LENGTH]
        return replace(self, names=tuple(names))

    def wiped(self) -> "Sheet":
        """For the same people's next count. A harvest leaves the final scoring as it is."""
        return Sheet(self.players, self.names) if self.is_final else replace(self, harvest={})

    def figures(self, cell: Cell) -> tuple[int, ...]:
        """A faulty entry has none."""
        read = self._read[cell]
        return () if isinstance(read, EntryError) else read

    @property
    def faults(self) -> dict[Cell, EntryError]:
        return {cell: read for cell, read in self._read.items() if isinstance(read, EntryError)}

    @cached_property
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

    def to_text(self) -> str:
        people = {"players": self.players, "names": self.names}
        entries = {"final": _write(self.final), "harvest": _write(self.harvest)}
        return compact(
            {"version": _VERSION, "id": self.id, "die": self.harvest_die, **people, **entries}
        )

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Sheet":
        """Whatever is damaged is blank."""
        match data:
            case {"version": 1, "id": str(result_id), "players": int(players), "names": [*names]}:
                texts = all(
                    isinstance(name, str) and len(name) <= MAX_NAME_LENGTH for name in names
                )
                if texts and 1 <= players <= len(names) == MAX_PLAYERS:
                    die = int(data["die"]) if data.get("die") in DICE else None
                    final, harvest = _entries(data.get("final")), _entries(data.get("harvest"))
                    return cls(int(players), tuple(names), die, final, harvest, result_id)
        return cls()


def _key(cell: Cell) -> str:
    return f"{cell.seat}:{cell.item}"


def _write(entries: Entries) -> dict[str, str]:
    return {_key(cell): text for cell, text in entries.items() if text}


def _entries(data: object) -> Entries:
    stored = data if isinstance(data, dict) else {}
    cells = (Cell(seat, item) for seat in range(MAX_PLAYERS) for item in ITEMS)
    texts = {cell: stored.get(_key(cell)) for cell in cells}
    return {cell: text[:LONGEST_ENTRY] for cell, text in texts.items() if isinstance(text, str)}
