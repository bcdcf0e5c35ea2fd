"""Many boards from one text: lines, grids, CSV, JSON and the rest."""

import json
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from . import _native
from ._native import Grid, Puzzle, Rules
from ._presentation import Presentation, to_presentation


@dataclass(frozen=True)
class Record:
    """One board of a text, or one thing that should have been a board."""

    line: int
    """The line on which it starts, from 1."""
    board: Grid | Puzzle | None
    """A `Puzzle` if it came with rules, so that no question can leave them out."""
    solution: Grid | None
    """The solution stored beside it, which has not been checked."""
    error: str | None
    """Why the board, or else its stored solution, cannot be read."""
    rules: Rules | None = field(default=None, repr=False)
    """The rules that it came with."""
    id: str | None = field(default=None, repr=False)
    """Its row's id."""
    notes: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """Remarks on how it was read, for a person."""
    symbols: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """How the text writes each value from 1 up. It is empty for `1`-`9` and `A`-`P`."""
    partial: bool = field(default=False, repr=False)
    """Whether its setter left cells of the stored solution empty."""
    unread: tuple[str, ...] = field(default=(), repr=False)
    """What else it has that may carry rules: `drawings` or a `rules-text`."""
    presentation: Presentation | None = field(default=None, repr=False, compare=False)
    """The title, author, rules text and drawings of its link."""


def read_records(
    text: str,
    *,
    format: str = "auto",
    symbols: str | None = None,
    puzzle_column: str | None = None,
    answer_column: str | None = None,
    ignore_drawings: bool = False,
    ignore_rules_text: bool = False,
    ignore_marks: bool = False,
    trust_solution: bool = False,
) -> list[Record]:
    """Every record of a text, with a malformed one in its place among the others.

    The content decides everything that the keywords leave open. `format` is `line`, `grid`, `csv`,
    `json` or `xml`, and `symbols` lists the values in order, such as `0123456789ABCDEF`. A link, a
    killer string or a grid with pencil marks has a `Puzzle` as its `board`. One whose verdict may
    depend on drawings or on rules in words is refused, unless those are ignored. With
    `trust_solution` its stored solution stands in for them, for answers and moves only.
    """
    texts = {
        "format": format,
        "symbols": symbols,
        "puzzle_column": puzzle_column,
        "answer_column": answer_column,
    }
    for name, value in texts.items():
        if not isinstance(value, str | None):
            raise TypeError(f"{name} must be a text, not {value!r:.40}")
    flags = {
        "ignore_drawings": ignore_drawings,
        "ignore_rules_text": ignore_rules_text,
        "ignore_marks": ignore_marks,
        "trust_solution": trust_solution,
    }
    lines = _native.read_records(text, json.dumps(texts | flags))
    return [_to_record(json.loads(line.decode())) for line in BytesIO(lines)]


def _to_record(reply: Any) -> Record:
    board: Grid | Puzzle | None = None
    rules = None
    if "board" in reply:
        board = _native.written_grid(reply["board"])
    elif "clues" in reply:
        rules = Rules.from_json(json.dumps(reply["rules"]))
        board = Puzzle(_native.written_grid(reply["clues"]), rules)
    solution, error = reply.get("solution"), reply.get("error") or reply.get("solution_error")
    return Record(
        reply["line"],
        board,
        solution and _native.written_grid(solution),
        error and error["message"],
        rules,
        reply.get("id"),
        tuple(reply.get("notes", ())),
        tuple(reply.get("symbols", ())),
        reply.get("partial", False),
        tuple(reply.get("unread", ())),
        to_presentation(reply["presentation"]) if "presentation" in reply else None,
    )


def read_boards(text: str) -> list[Grid]:
    """Every board of a text. Raises `ValueError` if there is none, or one is malformed or has rules
    of its own."""
    boards = []
    for record in read_records(text):
        if record.board is None:
            raise ValueError(record.error)
        if isinstance(record.board, Puzzle):
            raise ValueError(
                f"the puzzle on line {record.line} has rules or pencil marks of its own, which a "
                "bare board would lose; use read_records"
            )
        boards.append(record.board)
    return boards
