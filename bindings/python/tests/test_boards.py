"""What stands for a board, and what is refused."""

import array
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import validoku
from boards import EMPTY, PUZZLE, SOLUTION, rows, with_r4c7
from validoku import Grid, Rules

ROWS = rows(PUZZLE)
CELLS = [cell for row in ROWS for cell in row]


@pytest.mark.parametrize(
    "board",
    [
        PUZZLE,
        PUZZLE.replace(".", "0"),
        PUZZLE.encode(),
        f" {PUZZLE}\n",
        "\n".join(" ".join(map(str, row)) for row in ROWS),
        str(ROWS),
        ROWS,
        np.reshape(list(PUZZLE), (9, 9)).tolist(),
        CELLS,
        tuple(map(tuple, ROWS)),
        array.array("q", CELLS),
        list(np.array(ROWS)),
        list(np.array(CELLS, np.uint64)),
        np.array(CELLS),
        np.array(ROWS, ">i4", order="F"),
        np.array(ROWS, object),
        np.ma.array(ROWS, mask=False),
        Grid(PUZZLE),
    ],
    ids=lambda board: type(board).__name__,
)
def test_every_form_gives_the_same_grid(board):
    assert Grid(board).tolist() == ROWS


@pytest.mark.parametrize(
    "value",
    [10, 256, 257, -1, -255, 2**32 + 1, 2**64 + 1, pytest.param(10**5000, id="huge")],
)
def test_a_value_out_of_range_names_its_cell(value):
    with pytest.raises(ValueError, match="r4c7 holds"):
        validoku.is_valid(with_r4c7(value))


@pytest.mark.parametrize(
    "value",
    [
        1.5,
        1.0,
        float("nan"),
        True,
        np.True_,
        np.float32(1),
        Decimal(1),
        Fraction(1),
        "1",
        None,
        [1],
    ],
)
def test_what_is_no_integer_names_its_cell(value):
    with pytest.raises(TypeError, match="r4c7 holds"):
        validoku.is_valid(with_r4c7(value))


def test_arrays_that_hold_no_integers_are_refused():
    with pytest.raises(TypeError, match=r"r4c7 holds 1\.5"):
        Grid(np.array(with_r4c7(1.5)))
    with pytest.raises(TypeError, match="r4c7"):
        Grid(np.ma.masked_equal(with_r4c7(1), 1))
    for dtype in bool, float, complex, "m8[ns]", "M8[ns]":
        with pytest.raises(TypeError):
            Grid(np.zeros((9, 9), dtype))


@pytest.mark.parametrize(
    ("board", "error", "message"),
    [
        ([*ROWS[:4], [0] * 10, [0] * 8, *ROWS[6:]], ValueError, "row 5 has 10 cells"),
        ([None, *ROWS[1:]], TypeError, "row 1 is None"),
        ([set(range(9))] * 9, TypeError, "row 1"),
        (ROWS[:8], ValueError, "row 1 has 9 cells"),
        (CELLS[1:], ValueError, "80 cells"),
        (list(PUZZLE[:80] + "x"), ValueError, "r9c9 holds 'x'"),
        (list("." * 64 + " " * 17), TypeError, "not an integer"),
        ([], ValueError, "0 cells"),
        (range(10**12), ValueError, "at most 625"),
        (np.zeros((9, 9, 9), int), TypeError, "r1c1"),
        (dict.fromkeys(range(16)), TypeError, "a board is"),
        (None, TypeError, "a board is"),
        (PUZZLE[1:], ValueError, "line 1"),
        (f"{PUZZLE}\n{PUZZLE}", ValueError, "second"),
    ],
)
def test_a_wrong_shape_says_why(board, error, message):
    with pytest.raises(error, match=message):
        Grid(board)


def test_a_bare_line_reads_as_it_does_in_a_longer_text():
    for symbol in map(chr, range(33, 128)):
        line = PUZZLE[:40] + symbol + PUZZLE[41:]
        [record] = validoku.read_records(line)
        if record.board is None:
            with pytest.raises(ValueError, match=r"\w"):
                Grid(line)
        else:
            assert Grid(line) == record.board


def test_an_offset_and_symbols_are_applied():
    assert Grid(np.array(ROWS) + 1, offset=1) == Grid(PUZZLE)
    assert Grid("wasd" + "." * 12, symbols="wasd").tolist()[0] == [1, 2, 3, 4]
    with pytest.raises(ValueError, match="r1c1 holds 0 less an offset of 1"):
        Grid(rows(EMPTY), offset=1)


def test_a_grid_is_a_value():
    grid = Grid(PUZZLE)
    assert (grid.side, grid[0, 1], grid.relabelled()[0, 1]) == (9, 3, 2)
    assert {grid: 1}[Grid(ROWS)] == 1
    assert Grid(EMPTY) < grid
    assert np.asarray(grid).tolist() == ROWS
    assert repr(grid) == f"Grid('{PUZZLE}')"
    with pytest.raises(IndexError, match="r1c10"):
        grid[0, 9]


def test_rules_fit_each_side_or_say_why_not():
    rules = Rules(diagonal=True)
    assert [validoku.is_valid("." * side**2, rules=rules) for side in (4, 9, 4)] == [True] * 3
    assert Rules(regions=rows("1122112233443344")) == Rules(regions="xxyy xxyy zzww zzww")
    assert repr(Rules(boxes="3x2", windoku=True)) == "Rules(boxes='3x2', windoku=True)"
    with pytest.raises(ValueError, match="2x3 boxes"):
        validoku.is_valid(PUZZLE, rules=Rules(boxes="2x3"))
    with pytest.raises(ValueError, match="only one"):
        Rules(boxes="none", regions="1122112233443344")


def test_a_malformed_record_keeps_its_place():
    text = f"{PUZZLE},{SOLUTION}\n{PUZZLE[1:]}\n{PUZZLE}\n"
    first, second, third = validoku.read_records(text)
    assert first == validoku.Record(1, Grid(PUZZLE), Grid(SOLUTION), None)
    assert (second.line, second.board) == (2, None)
    assert third.board == Grid(PUZZLE)
    assert validoku.read_boards(f"{PUZZLE}\n{SOLUTION}") == [Grid(PUZZLE), Grid(SOLUTION)]
    with pytest.raises(ValueError, match="line 2"):
        validoku.read_boards(text)


def test_columns_can_be_named():
    text = f"a,b\n{SOLUTION},{PUZZLE}\n"
    [record] = validoku.read_records(text, format="csv", puzzle_column="b", answer_column="a")
    assert (record.board, record.solution) == (Grid(PUZZLE), Grid(SOLUTION))
