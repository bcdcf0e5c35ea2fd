"""The evidence: immutable values that compare, hash and pickle."""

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
    values = ((one, getattr(result, one.name)) for one in fields(result) if one.repr)
    shown = (
        f"{one.name}={value!r}" for one, value in values if value not in ((), None, one.default)
    )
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
class Unit:
    """A set of cells that must hold each digit once. It prints from 1, as `box 4`."""

    kind: UnitKind
    index: int
    """Which unit of its kind, from 0."""

    def __str__(self) -> str:
        return f"{self.kind} {self.index + 1}"


@dataclass(frozen=True)
class Violation:
    """A constraint that a board breaks. It prints as a sentence."""

    constraint: int
    """Its index in `Rules.constraints`."""
    rule: str
    """Its kind, such as `cage`."""
    cells: tuple[Cell, ...]
    message: str = field(repr=False)

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Cause:
    """A cause of having no solution that can be seen from the clues. It prints as a sentence."""

    kind: str
    """`no-digit`, `no-place` or `too-few-digits`."""
    unit: Unit | None
    cells: tuple[Cell, ...]
    """The cells that have no digit left, or too few."""
    digits: tuple[int, ...]
    """The digit that has no place, or the few that are left."""
    message: str = field(repr=False)

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Judgement:
    """A verdict with its evidence. It is true if the board met the requirement."""

    verdict: Verdict
    passed: bool = field(repr=False)
    conflicts: tuple[Conflict, ...] = ()
    """For `conflict`: every repeated digit. For `wrong-solution`, those of that solution."""
    solutions: tuple[Grid, ...] = ()
    """One for `solvable`, `unique`, `minimal` and `redundant`, and two for `multiple`."""
    differences: tuple[Cell, ...] = ()
    """For `multiple`: the cells where the two solutions differ."""
    redundant: tuple[Cell, ...] = ()
    """For `redundant`: the cells whose clue can go, each on its own."""
    violations: tuple[Violation, ...] = ()
    """For `conflict` and `wrong-solution`: every broken constraint."""
    redundant_rules: tuple[int, ...] = ()
    """For `redundant`: the indices of the constraints that can go, each on its own."""
    stopped: bool = False
    """For `undecided`: whether the time ran out, and not the budget."""
    empty: tuple[Cell, ...] = ()
    """For `incomplete`: the empty cells. For `wrong-solution`, those of that solution."""
    changed: tuple[Cell, ...] = ()
    """For `wrong-solution`: the cells whose given was changed or dropped."""
    wrong: tuple[Cell, ...] = ()
    """For a partial `wrong-solution`: its digits that the only solution lacks."""
    unpaired: tuple[Cell, ...] = ()
    """For `asymmetric`: the clues that have no partner."""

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
    """The digits that it repeats in a unit."""
    unreadable: str | None
    """Why a text gave no answer to judge."""
    violations: tuple[Violation, ...] = ()
    """The constraints that it breaks."""
    answer: Grid | None = field(default=None, repr=False)
    """The board that was judged."""

    __repr__ = _brief_repr

    def __bool__(self) -> bool:
        return self.correct

    def __float__(self) -> float:
        return float(self.correct)


@dataclass(frozen=True)
class Contradiction:
    """Clues and constraints that cannot all hold, with none to spare. It prints as a sentence."""

    clues: tuple[Cell, ...]
    message: str
    rules: tuple[int, ...] = field(default=(), repr=False)
    """The indices of the constraints."""
    causes: tuple[Cause, ...] = field(default=(), repr=False, compare=False)
    """Those that can be seen from the clues, if there are any."""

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
    """False if the budget or the time ran out, so that there may be more."""


@dataclass(frozen=True)
class Candidates:
    """The true candidates. Each tuple has an entry for each cell, row by row."""

    digits: tuple[tuple[int, ...], ...]
    """The digits that the cell has in some solution."""
    unsettled: tuple[tuple[int, ...], ...]
    """Those that were neither found nor ruled out when the budget or the time ran out."""
    stopped: bool
    """Whether it was the time."""


@dataclass(frozen=True)
class SolutionList:
    """Some of a puzzle's solutions, in no set order."""

    solutions: tuple[Grid, ...]
    complete: bool
    """False if the budget or the time ran out, so that there may be more within the limit."""


@dataclass(frozen=True)
class Move:
    """One change to a cell in a game. 0 is empty."""

    cell: Cell
    before: int
    after: int
    notes: tuple[int, ...] = ()
    """The notes that it added or removed. A move that has some changes no entry."""

    __repr__ = _brief_repr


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
