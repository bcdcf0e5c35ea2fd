"""Many boards from one text: lines, grids, CSV, JSON and the rest."""

from dataclasses import dataclass

from . import _native
from ._native import Grid


@dataclass(frozen=True)
class Record:
    """One board of a text, or one thing that should have been a board."""

    line: int
    """The line on which it starts, from 1."""
    board: Grid | None
    solution: Grid | None
    """The solution stored beside it, which has not been checked."""
    error: str | None
    """Why the board, or else its stored solution, cannot be read."""


def read_records(
    text: str,
    *,
    format: str = "auto",
    symbols: str | None = None,
    puzzle_column: str | None = None,
    answer_column: str | None = None,
) -> list[Record]:
    """Every record of a text, with a malformed one in its place among the others.

    The content decides everything that the keywords leave open. `format` is `line`, `grid`, `csv`,
    `json` or `xml`, and `symbols` lists the values in order, such as `0123456789ABCDEF`.
    """
    records = _native.read_records(text, format, symbols, puzzle_column, answer_column)
    return [Record(*record) for record in records]


def read_boards(text: str) -> list[Grid]:
    """Every board of a text. Raises `ValueError` if there is none, or one is malformed."""
    boards = []
    for record in read_records(text):
        if record.board is None:
            raise ValueError(record.error)
        boards.append(record.board)
    return boards
