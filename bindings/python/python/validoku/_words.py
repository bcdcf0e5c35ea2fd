"""The enums. Each member is also the string that the command line uses."""

from enum import Enum


class _Word(str, Enum):
    def __str__(self) -> str:
        return str(self.value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"


class Require(_Word):
    """The question that a board must answer with yes."""

    VALID = "valid"
    """It breaks no rule."""
    SOLVED = "solved"
    """It is full and breaks no rule."""
    SOLVABLE = "solvable"
    """It has a solution."""
    UNIQUE = "unique"
    """It has exactly one solution."""
    MINIMAL = "minimal"
    """It has exactly one, and would not without any of its clues."""


class Verdict(_Word):
    """The answer for one board, in a word."""

    VALID = "valid"
    """It breaks no rule and has empty cells. It may still be unsolvable."""
    SOLVED = "solved"
    """It is full and breaks no rule."""
    SOLVABLE = "solvable"
    """It has at least one solution."""
    UNIQUE = "unique"
    """It has exactly one solution."""
    MINIMAL = "minimal"
    """It has exactly one solution, and no clue to spare."""
    CONFLICT = "conflict"
    """A digit stands twice in a unit, or a constraint is broken."""
    INCOMPLETE = "incomplete"
    """It has empty cells, and had to be solved."""
    UNSOLVABLE = "unsolvable"
    """It breaks no rule, yet has no solution."""
    MULTIPLE = "multiple"
    """It has more than one solution."""
    REDUNDANT = "redundant"
    """It has one solution, and would without one of its clues."""
    MALFORMED = "malformed"
    """It is not a board. Only a batch that is not strict says so; other calls raise."""
    UNDECIDED = "undecided"
    """The budget or the time ran out."""
    WRONG_SOLUTION = "wrong-solution"
    """The solution stored with it does not solve it."""
    ASYMMETRIC = "asymmetric"
    """Its clues lack the symmetry asked for."""
    CLUE_COUNT = "clue-count"
    """It has fewer or more clues than were asked for."""


class UnitKind(_Word):
    """A kind of set of cells that must hold each digit once."""

    ROW = "row"
    COLUMN = "column"
    BOX = "box"
    REGION = "region"
    DIAGONAL = "diagonal"
    WINDOW = "window"


class Symmetry(_Word):
    """A way to move a board that leaves its pattern of clues as it was."""

    HALF_TURN = "half-turn"
    QUARTER_TURN = "quarter-turn"
    LEFT_RIGHT = "left-right"
    TOP_BOTTOM = "top-bottom"
    DIAGONAL = "diagonal"
    ANTI_DIAGONAL = "anti-diagonal"
    ANY = "any"
    """At least one of the others."""


class Status(_Word):
    """Whether a game can still be finished, and if not, whose fault that is."""

    ON_TRACK = "on-track"
    """Some solution agrees with every entry."""
    MISTAKEN = "mistaken"
    """The puzzle can be solved, but not with these entries."""
    BROKEN_PUZZLE = "broken-puzzle"
    """The givens alone have no solution."""


class Shape(_Word):
    """What a `Drawing` is."""

    LINE = "line"
    """It runs through its points."""
    ARROW = "arrow"
    """A line with a head at its last point."""
    RECTANGLE = "rectangle"
    """It lies around its one point."""
    OVAL = "oval"
    """A rectangle whose ends are round, such as a circle."""
    TEXT = "text"
    """It lies around its one point."""
    CAGE = "cage"
    """An outline of the cells whose middles are its points, with any text in its corner."""
