"""Checks Sudoku boards, and gives the evidence for each answer.

A board is a text, a sequence of rows or of cells with 0 for empty, an array, or a `Grid`. Cells are
`(row, column)` from 0, and print from 1, as `r4c7`.
"""

from ._batch import (
    Solved,
    canonical_many,
    count_solutions_many,
    is_valid_many,
    judge_many,
    score_many,
    solve_many,
    verify_many,
)
from ._game import Game
from ._native import DEFAULT_BUDGET, Grid, Puzzle, Rules, UndecidedError
from ._native import VERSION as _VERSION
from ._one_hot import from_one_hot
from ._presentation import Drawing, Presentation
from ._questions import (
    asymmetric_clues,
    candidates,
    canonical,
    conflicts,
    contradiction,
    count_solutions,
    duplicate_key,
    is_minimal,
    is_solvable,
    is_unique,
    is_valid,
    judge,
    list_solutions,
    other_fitting_boxes,
    plain_cause,
    repairs,
    score,
    units,
    verify,
    violations,
)
from ._reading import Record, read_boards, read_records
from ._results import (
    Candidates,
    Cause,
    Cell,
    Conflict,
    Contradiction,
    Judgement,
    Move,
    Repair,
    Repairs,
    Review,
    SolutionList,
    Unit,
    Verification,
    Violation,
)
from ._types import Board
from ._words import Require, Shape, Status, Symmetry, UnitKind, Verdict

__version__ = _VERSION

# For one that a caller makes, as in a mock.
UndecidedError.stopped = False

__all__ = [
    "DEFAULT_BUDGET",
    "Board",
    "Candidates",
    "Cause",
    "Cell",
    "Conflict",
    "Contradiction",
    "Drawing",
    "Game",
    "Grid",
    "Judgement",
    "Move",
    "Presentation",
    "Puzzle",
    "Record",
    "Repair",
    "Repairs",
    "Require",
    "Review",
    "Rules",
    "Shape",
    "SolutionList",
    "Solved",
    "Status",
    "Symmetry",
    "UndecidedError",
    "Unit",
    "UnitKind",
    "Verdict",
    "Verification",
    "Violation",
    "asymmetric_clues",
    "candidates",
    "canonical",
    "canonical_many",
    "conflicts",
    "contradiction",
    "count_solutions",
    "count_solutions_many",
    "duplicate_key",
    "from_one_hot",
    "is_minimal",
    "is_solvable",
    "is_unique",
    "is_valid",
    "is_valid_many",
    "judge",
    "judge_many",
    "list_solutions",
    "other_fitting_boxes",
    "plain_cause",
    "read_boards",
    "read_records",
    "repairs",
    "score",
    "score_many",
    "solve_many",
    "units",
    "verify",
    "verify_many",
    "violations",
]
