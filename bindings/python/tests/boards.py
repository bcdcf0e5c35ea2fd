"""Boards that the tests share."""

from math import isqrt

PUZZLE = "63........2.....4....2..15.....839...7.1.94..5..4...8...2.5.......8..........16.3"
SOLUTION = "634915872125678349789234156241583967876129435593467281412356798367892514958741623"
TWO_SOLUTIONS = "..4915872125678349789234156241583967876129435593467281412356798..7892514958741623"
UNSOLVABLE = "." * 62 + "9.........12345678."
CONFLICT = "7......7" + "." * 73
EMPTY = "." * 81


def rows(line):
    """Reads a line with no help from the code under test."""
    cells = [int(symbol, 36) for symbol in line.replace(".", "0")]
    side = isqrt(len(cells))
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def with_r4c7(value):
    board = rows(EMPTY)
    board[3][6] = value
    return board
