"""The evidence: immutable values that compare, hash and pickle."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from ._native import Grid
from ._words import Status, UnitKind, Verdict


class Cell(NamedTuple):
    """A place on a board. The fields count from 0, and the printed name from 1."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.column + 1}"

    def __repr__(self) -> str:
        return f"Cell({self.row}, {self.column})"


def _brief_repr(result: Any) -> str:
    """A dataclass's repr without the evidence that it lacks."""
    values = ((one.name, getattr(result, one.name)) for one in fields(result) if one.repr)
    shown = (f"{name}={value!r}" for name, value in values if value not in ((), None))
    return f"{type(result).__name__}({', '.join(shown)})"


@dataclass(frozen=True)
class Conflict:
    """A digit that stands more than once in a unit. It prints as a sentence."""

    unit: UnitKind
    index: int
    """Which unit of its kind, from 0."""
    digit: int
    cells: tuple[Cell, ...]
    """Every cell of the unit that holds the digit."""
    message: str = field(repr=False)

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Judgement:
    """A verdict with its evidence. It is true if the board met the requirement."""

    verdict: Verdict
    passed: bool = field(repr=False)
    conflicts: tuple[Conflict, ...]
    """For `conflict`: every repeated digit."""
    solutions: tuple[Grid, ...]
    """One for `solvable`, `unique`, `minimal` and `redundant`, and two for `multiple`."""
    differences: tuple[Cell, ...]
    """For `multiple`: the cells where the two solutions differ."""
    redundant: tuple[Cell, ...]
    """For `redundant`: the cells whose clue can go, each on its own."""

    __repr__ = _brief_repr

    def __bool__(self) -> bool:
        return self.passed


@dataclass(frozen=True)
class Verification:
    """Everything that is wrong with an answer. It is true, and 1.0 as a float, if nothing is."""

    correct: bool
    changed: tuple[Cell, ...]
    """The cells whose given was changed or dropped."""
    empty: tuple[Cell, ...]
    """The cells left empty."""
    conflicts: tuple[Conflict, ...]
    """The rules that the answer breaks."""
    unreadable: str | None
    """Why a text gave no answer to judge."""

    __repr__ = _brief_repr

    def __bool__(self) -> bool:
        return self.correct

    def __float__(self) -> float:
        return float(self.correct)


@dataclass(frozen=True)
class Contradiction:
    """Clues that cannot all hold, with none to spare. It prints as a sentence."""

    clues: tuple[Cell, ...]
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Repair:
    """One edit that gives a puzzle exactly one solution. 0 is empty. It prints as a sentence."""

    cell: Cell
    before: int
    after: int
    message: str = field(repr=False)

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Repairs:
    """The result of a search for repairs."""

    edits: tuple[Repair, ...]
    complete: bool
    """False if the budget ran out, so that there may be more."""


@dataclass(frozen=True)
class Move:
    """One change to a cell in a game. 0 is empty."""

    cell: Cell
    before: int
    after: int


@dataclass(frozen=True)
class Review:
    """The mistakes in a game. It is true if the game can still be finished."""

    status: Status
    wrong: tuple[Cell, ...]
    """The entries to erase."""
    first_mistake: int | None
    """The index in the history of the move since which the game has been lost."""

    __repr__ = _brief_repr

    def __bool__(self) -> bool:
        return self.status is Status.ON_TRACK


def to_cells(raw: Iterable[tuple[int, int]]) -> tuple[Cell, ...]:
    return tuple(map(Cell._make, raw))


def to_conflicts(
    raw: Iterable[tuple[str, int, int, list[tuple[int, int]], str]],
) -> tuple[Conflict, ...]:
    return tuple(
        Conflict(UnitKind(unit), index, digit, to_cells(cells), message)
        for unit, index, digit, cells, message in raw
    )
