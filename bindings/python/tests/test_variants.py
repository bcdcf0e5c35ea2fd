"""Constraints, and the questions about a board's shape."""

import json
import pickle

import numpy as np
import pytest

import validoku
from boards import PUZZLE, SOLUTION
from validoku import Cell, Rules, Unit, UnitKind

CAGE = Rules(constraints=[{"rule": "cage", "cells": "r1c1-r1c2", "value": 5}])
BROKEN = "12" + "." * 14


@pytest.mark.parametrize("rules", [CAGE, Rules.from_json('{"regions": "aa.. aa.. .... ...."}')])
def test_rules_are_values(rules):
    copies = Rules.from_json(rules.to_json()), pickle.loads(pickle.dumps(rules)), eval(repr(rules))
    assert copies == (rules,) * 3
    assert rules != Rules()


def test_bad_rules_are_refused():
    with pytest.raises(ValueError, match="kage"):
        Rules(constraints=[{"rule": "kage"}])
    with pytest.raises(ValueError, match="diagonals"):
        Rules.from_json('{"diagonals": true}')
    with pytest.raises(ValueError, match="r10c1"):
        validoku.is_valid(PUZZLE, rules=Rules(constraints=[{"rule": "odd", "cells": "r10c1"}]))


def test_a_broken_cage_is_named_everywhere():
    cells = Cell(0, 0), Cell(0, 1)
    broken = (validoku.Violation(0, "cage", cells, "the cage at r1c1 sums to 3, not 5"),)
    assert not validoku.is_valid(BROKEN, rules=CAGE)
    assert validoku.violations(BROKEN, rules=CAGE) == broken
    assert validoku.Game(BROKEN, rules=CAGE).violations() == broken
    assert validoku.verify(BROKEN, "1234341221434321", rules=CAGE).violations == broken
    assert validoku.contradiction(BROKEN, rules=CAGE).rules == (0,)


def test_a_record_has_its_rules_and_a_bare_board_is_refused():
    text = json.dumps({"id": "a", "puzzle": BROKEN, "rules": {"constraints": CAGE.constraints}})
    assert not validoku.is_valid(text)
    assert validoku.violations(text, rules=CAGE) == validoku.Game(text).violations() != ()
    assert validoku.verify(text, "1234341221434321").violations
    for bare in validoku.Grid, validoku.read_boards, lambda one: validoku.is_valid_many([one]):
        with pytest.raises(ValueError, match="of its own"):
            bare(text)
    [record] = validoku.read_records(text)
    assert (record.board, record.rules, record.id) == (validoku.Puzzle(BROKEN, CAGE), CAGE, "a")
    assert validoku.read_records(f"{PUZZLE} {SOLUTION} {SOLUTION}")[0].notes
    assert validoku.read_records("wx" + "." * 14, symbols="wxyz")[0].symbols == tuple("wxyz")


def test_the_board_of_a_record_keeps_its_rules_or_is_refused():
    text = json.dumps({"puzzle": BROKEN, "rules": {"constraints": CAGE.constraints}})
    board = validoku.read_records(text)[0].board
    assert (str(board.clues), board.rules) == (BROKEN, CAGE)
    assert validoku.judge(board) == validoku.judge(board, rules=CAGE) == validoku.judge(text)
    assert not validoku.is_valid(board)
    assert validoku.Game(board).violations()
    assert validoku.verify(board, "1234341221434321").violations
    assert pickle.loads(pickle.dumps(board)) == eval(repr(board), vars(validoku)) == board
    for bare in (
        validoku.Grid,
        lambda one: validoku.judge_many([one]),
        lambda one: validoku.judge_many([one], strict=False),
    ):
        with pytest.raises(TypeError, match="of its own"):
            bare(board)


def test_a_rules_text_that_may_matter_is_refused_unless_it_is_ignored():
    text = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "ruleset": "Corners are odd."})
    assert "Corners are odd" in validoku.read_records(text)[0].error
    [record] = validoku.read_records(text, ignore_rules_text=True)
    assert (str(record.board), record.unread) == ("." * 16, ("rules-text",))
    with pytest.raises(ValueError, match="ignore_rules_text="):
        validoku.is_valid(text)


def test_a_record_has_the_words_and_drawings_of_its_link():
    label = {"cells": ["R0C1"], "value": "7"}
    text = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "title": "Moon", "text": [label]})
    (record,) = validoku.read_records(text, ignore_drawings=True)
    drawing = validoku.Drawing(validoku.Shape.TEXT, ((50, -50),), 0, 60, 0, 0, None, "#000000", "7")
    assert record.presentation == validoku.Presentation("Moon", drawings=(drawing,))


def test_a_game_is_checked_against_a_trusted_solution():
    text = json.dumps(
        {"puzzle": "1" + "." * 15, "rules": "Corners differ.", "solution": "1243342143122134"}
    )
    assert validoku.read_records(text)[0].board is None
    game = validoku.Game(validoku.read_records(text, trust_solution=True)[0].board)
    game.set((0, 1), 3)
    assert str(game.violations()[0]) == "the stored solution at r1c2 allows 2, not 3"


def test_pencil_marks_limit_their_cells():
    cells = ["123456789" if cell == "." else cell for cell in PUZZLE]
    cells[2] = "59"
    text = "\n".join(" ".join(cells[start : start + 9]) for start in range(0, 81, 9))
    assert validoku.judge(text).verdict == "unsolvable"
    assert validoku.judge(validoku.read_records(text)[0].board).verdict == "unsolvable"
    [record] = validoku.read_records(text, ignore_marks=True)
    assert (str(record.board), record.rules) == (PUZZLE, None)


def test_symmetry_units_causes_and_keys():
    assert validoku.asymmetric_clues("12" + "." * 22 + "3", "half-turn") == ((0, 1),)
    diagonal = validoku.units(4, rules=Rules(diagonal=True))[Unit(UnitKind.DIAGONAL, 1)]
    assert diagonal == ((0, 3), (1, 2), (2, 1), (3, 0))
    assert validoku.other_fitting_boxes("314265623541451623536412245136162354") == ("3x2",)
    cause = validoku.plain_cause("12.....3........")
    assert (cause.kind, str(cause.unit), cause.digits) == ("no-place", "row 1", (3,))
    boards = "1" + "." * 15, "2" + "." * 15
    for rules, count in (None, 1), (CAGE, 2):
        assert len({validoku.duplicate_key(board, rules=rules) for board in boards}) == count


def test_a_constraint_takes_numpys_integers():
    def cage(value):
        return validoku.Rules(constraints=[{"rule": "cage", "cells": "r1c1 r1c2", "value": value}])

    assert cage(np.int64(5)) == cage(5)
