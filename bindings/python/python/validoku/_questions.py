"""The questions about one board.

A `Puzzle`, or a text such as a link, is judged under its own rules, and then under `rules`.
Each raises `ValueError` or `TypeError`, naming the cell, for what is not a board. `budget` limits a
search to so many steps, and `timeout` to so many seconds; an answer that cannot say `undecided`
raises `UndecidedError`.
"""

import json
from typing import Any

import numpy as np

from . import _native, _replies
from ._answers import plain_answer
from ._native import DEFAULT_BUDGET, Grid, Puzzle, Rules
from ._results import (
    Candidates,
    Cause,
    Cell,
    Conflict,
    Contradiction,
    Judgement,
    Repairs,
    SolutionList,
    Unit,
    Verification,
    Violation,
)
from ._types import Answer, Board
from ._words import Require, Symmetry

_UNBOXED = Rules(boxes="none")
"""The only rules that fit every side."""


def _ask(
    board: Board,
    question: object,
    rules: Rules | None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> Any:
    return json.loads(_native.ask(board, json.dumps(question), rules, budget, timeout))


def _word(name: str, word: object) -> str:
    if not isinstance(word, str):
        raise TypeError(f"{name} must be a word, not {word!r:.40}")
    return word


def is_valid(board: Board, *, rules: Rules | None = None) -> bool:
    """Whether the board breaks no rule. A valid board may still have no solution."""
    return _native.is_valid(board, rules)


def conflicts(board: Board, *, rules: Rules | None = None) -> tuple[Conflict, ...]:
    """Every repeated digit, ordered by unit and then by digit."""
    return _replies.to_conflicts(_ask(board, "conflicts", rules))


def violations(board: Board, *, rules: Rules | None = None) -> tuple[Violation, ...]:
    """Every broken constraint, in the rules' order."""
    return _replies.to_violations(_ask(board, "violations", rules))


def is_solvable(
    board: Board,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> bool:
    """Whether the board has a solution."""
    return _native.passes(board, "solvable", rules, budget, timeout)


def is_unique(
    board: Board,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> bool:
    """Whether the board has exactly one solution."""
    return _native.passes(board, "unique", rules, budget, timeout)


def is_minimal(
    board: Board,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> bool:
    """Whether the board has exactly one solution, and no clue or constraint to spare."""
    return _native.passes(board, "minimal", rules, budget, timeout)


def judge(
    board: Board,
    require: Require | str = Require.UNIQUE,
    *,
    symmetry: Symmetry | str | None = None,
    clues: tuple[int, int] | None = None,
    solution: Board | None = None,
    partial: bool = False,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> Judgement:
    """The verdict on `require`, with its evidence.

    A board that passes must then fit its stored `solution`, have the `symmetry`, and have from the
    fewest to the most `clues`. Of a `partial` solution, only the digits that it has count.
    """
    criteria: dict[str, object] = {"require": _word("require", require)}
    if symmetry is not None:
        criteria["symmetry"] = _word("symmetry", symmetry)
    if clues is not None:
        if not isinstance(clues, tuple | list) or len(clues) != 2:
            raise TypeError(f"clues must be the fewest and the most, not {clues!r:.40}")
        criteria["clues"] = [_native.natural("clues", end) for end in clues]
    if solution is not None:
        criteria.update(solution=str(Grid(solution)), partial=bool(partial))
    return _replies.to_judgement(_ask(board, {"judge": criteria}, rules, budget, timeout))


def count_solutions(
    board: Board,
    limit: int,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> int:
    """The number of solutions, or `limit` if there are more. The time grows with the result."""
    question = {"count_solutions": _native.natural("limit", limit)}
    return int(_ask(board, question, rules, budget, timeout))


def list_solutions(
    board: Board,
    limit: int,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> SolutionList:
    """The solutions, or `limit` of them if there are more. The limit is at most a million."""
    question = {"list_solutions": _native.natural("limit", limit)}
    return _replies.to_solution_list(_ask(board, question, rules, budget, timeout))


def candidates(
    board: Board,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> Candidates:
    """The digits that each cell has in some solution."""
    return _replies.to_candidates(_ask(board, "candidates", rules, budget, timeout))


def contradiction(
    board: Board,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> Contradiction | None:
    """Why the board has no solution; None if it has one."""
    reply = _ask(board, "contradiction", rules, budget, timeout)
    return None if reply is None else _replies.to_contradiction(reply)


def plain_cause(board: Board, *, rules: Rules | None = None) -> Cause | None:
    """The first cause of having no solution that needs no search, if there is one."""
    reply = _ask(board, "plain_cause", rules)
    return None if reply is None else _replies.to_cause(reply)


def repairs(
    board: Board,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> Repairs:
    """Every single edit (a clue changed, removed or added) that makes the board unique."""
    return _replies.to_repairs(_ask(board, "repairs", rules, budget, timeout))


def canonical(board: Board) -> Grid:
    """The least twin of a classic 9x9 board: equal for boards that are the same up to symmetry."""
    return _native.written_grid(_ask(board, "canonical", None))


def duplicate_key(
    board: Board,
    *,
    rules: Rules | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> str:
    """A key that puzzles share exactly if they are twins. It may change between releases."""
    return str(_ask(board, "duplicate_key", rules, budget, timeout))


def asymmetric_clues(board: Board, symmetry: Symmetry | str) -> tuple[Cell, ...]:
    """The clues that `symmetry` moves onto an empty cell: none if the board has that symmetry."""
    question = {"asymmetric_clues": _word("symmetry", symmetry)}
    return _replies.to_cells(_ask(Grid(board), question, _UNBOXED))


def other_fitting_boxes(board: Board, *, rules: Rules | None = None) -> tuple[str, ...]:
    """The other box shapes, such as `3x2`, under which the board keeps the rules."""
    return tuple(_ask(board, "other_fitting_boxes", rules))


def units(side: int, *, rules: Rules | None = None) -> dict[Unit, tuple[Cell, ...]]:
    """Every unit of a board of this side, with its cells: what it takes to draw the board."""
    if not 4 <= _native.natural("side", side) <= 25:
        raise ValueError(f"a board has 4 to 25 rows, not {side}")
    reply = _ask(np.zeros((side, side), int), "units", rules)
    return {_replies.to_unit(one): _replies.to_cells(one["cells"]) for one in reply}


def verify(
    puzzle: Board, answer: Answer, *, rules: Rules | None = None, offset: int = 0
) -> Verification:
    """Whether `answer` is full, keeps the rules and keeps every given.

    A text is searched for its answer: outside any thinking, the last board in its last `<answer>`
    tag, else in its last `\\boxed{}`, else its last board that is not the puzzle repeated. Of chat
    messages, the assistant's last is that text. No text raises, nor does a missing one: one with no
    answer is wrong, and `unreadable` says why.

    `offset` is taken off every number of each board, but not off a text's digits.
    """
    reply = _native.verify(_less(puzzle, offset), _less(plain_answer(answer), offset), rules)
    return _replies.to_verification(json.loads(reply))


def score(
    puzzle: Board,
    answer: Answer,
    *,
    solution: Board | None = None,
    rules: Rules | None = None,
    offset: int = 0,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
) -> float:
    """The share of the empty cells that `answer` has right; a changed given is one more wrong cell.

    The answer is read as by `verify`. A wrong one is compared with the stored `solution`, or else
    with the only one, which takes a search. With neither, or if the search does not end, it is 0.
    """
    givens, entries = _less(puzzle, offset), _less(plain_answer(answer), offset)
    stored = None if solution is None else Grid(solution, offset=offset)
    return _native.score(givens, entries, stored, rules, budget, timeout)


def _less(board: Board, offset: int) -> Board:
    """The board less an offset. A text or a `Puzzle` stays as it is, with its rules."""
    return board if isinstance(board, str | bytes | Puzzle) else Grid(board, offset=offset)
