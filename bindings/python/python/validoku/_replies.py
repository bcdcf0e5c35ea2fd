"""Gives the core's JSON its types. It counts cells and units from 1, and Python from 0."""

from collections.abc import Callable
from functools import cache
from typing import Any

from ._native import written_grid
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
from ._words import Status, UnitKind, Verdict


@cache
def to_cell(name: str) -> Cell:
    row, column = name[1:].split("c")
    return Cell(int(row) - 1, int(column) - 1)


def to_cells(names: list[str]) -> tuple[Cell, ...]:
    return tuple(map(to_cell, names))


def to_unit(reply: Any) -> Unit:
    return Unit(UnitKind(reply["unit"]), reply["index"] - 1)


def to_conflicts(reply: Any) -> tuple[Conflict, ...]:
    return tuple(
        Conflict(
            UnitKind(one["unit"]),
            one["index"] - 1,
            one["digit"],
            to_cells(one["cells"]),
            one["message"],
        )
        for one in reply
    )


def to_violations(reply: Any) -> tuple[Violation, ...]:
    return tuple(
        Violation(one["constraint"], one["rule"], to_cells(one["cells"]), one["message"])
        for one in reply
    )


_EVIDENCE: dict[str, tuple[str, Callable[[Any], Any]]] = {
    "verdict": ("verdict", Verdict),
    "pass": ("passed", bool),
    "conflicts": ("conflicts", to_conflicts),
    "violations": ("violations", to_violations),
    "solutions": ("solutions", lambda lines: tuple(map(written_grid, lines))),
    "differ": ("differences", to_cells),
    "redundant_rules": ("redundant_rules", tuple),
    "stopped": ("stopped", bool),
    **{key: (key, to_cells) for key in ("redundant", "empty", "changed", "wrong", "unpaired")},
}
"""The field for each key of a judgement, and how it is read."""


def to_judgement(reply: Any) -> Judgement:
    fields = {}
    for key, value in reply.items():
        name, read = _EVIDENCE[key]
        fields[name] = read(value)
    return Judgement(**fields)


def to_verification(reply: Any) -> Verification:
    return Verification(
        reply["correct"],
        to_cells(reply["changed"]),
        to_cells(reply["empty"]),
        to_conflicts(reply["conflicts"]),
        reply["unreadable"],
        to_violations(reply["violations"]),
        reply["answer"] and written_grid(reply["answer"]),
    )


def to_cause(reply: Any) -> Cause:
    unit, cells = reply["unit"] and to_unit(reply["unit"]), to_cells(reply["cells"])
    return Cause(reply["kind"], unit, cells, tuple(reply["digits"]), reply["message"])


def to_contradiction(reply: Any) -> Contradiction:
    rules, causes = tuple(reply["rules"]), tuple(map(to_cause, reply["causes"]))
    return Contradiction(to_cells(reply["clues"]), reply["message"], rules, causes)


def to_repairs(reply: Any) -> Repairs:
    edits = (
        Repair(to_cell(edit["cell"]), edit["from"], edit["to"], edit["message"])
        for edit in reply["edits"]
    )
    return Repairs(tuple(edits), reply["complete"])


def to_candidates(reply: Any) -> Candidates:
    digits, unsettled = (tuple(map(tuple, reply[key])) for key in ("digits", "unsettled"))
    return Candidates(digits, unsettled, reply["stopped"])


def to_solution_list(reply: Any) -> SolutionList:
    return SolutionList(tuple(map(written_grid, reply["solutions"])), reply["complete"])


def to_move(reply: Any) -> Move:
    return Move(to_cell(reply["cell"]), reply["from"], reply["to"], tuple(reply["notes"]))


def to_review(reply: Any) -> Review:
    return Review(Status(reply["status"]), to_cells(reply["wrong"]), reply["first_mistake"])
