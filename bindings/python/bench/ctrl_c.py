"""Prints how long Ctrl-C may wait in each call on a large input. It needs Unix.

A timer's handler runs only where Ctrl-C would be heard, so the longest gap between two is the wait.
"""

import importlib
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

import validoku

BOARDS = 4_000_000
CHARACTERS = 60_000_000
LONGEST_CALL = 3.0

pandas, polars, arrow = map(importlib.import_module, ("pandas", "polars", "pyarrow"))


class _LongEnoughError(BaseException):
    pass


def longest_wait(call: Callable[[], object]) -> float:
    heard = [time.perf_counter()]

    def hear(*_: object) -> None:
        heard.append(time.perf_counter())
        if heard[-1] > heard[0] + LONGEST_CALL:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise _LongEnoughError

    signal.signal(signal.SIGALRM, hear)
    signal.setitimer(signal.ITIMER_REAL, 0.005, 0.005)
    with suppress(_LongEnoughError):
        call()
    signal.setitimer(signal.ITIMER_REAL, 0)
    heard.append(time.perf_counter())
    return max(after - before for before, after in pairwise(heard))


def batches() -> Iterator[tuple[str, Any]]:
    cells = np.zeros((BOARDS, 81), np.uint8)
    cells[:, 0] = 1
    lines = ["1" + "." * 80] * BOARDS
    yield "numpy uint8", cells
    yield "numpy int64", cells.astype(np.int64)
    yield "numpy by columns", np.asfortranarray(cells)
    yield "numpy masked", np.ma.masked_equal(cells, 10)
    yield "list of lines", lines
    yield "pandas strings", pandas.Series(lines)
    yield "polars strings", polars.Series(lines)
    yield "Arrow strings", arrow.array(lines)
    yield "polars arrays", polars.Series(cells)
    yield "polars arrays in chunks", polars.concat([polars.Series(cells[: BOARDS // 4])] * 4)
    by_name = {f"c{index}": np.ascontiguousarray(cells[:, index]) for index in range(81)}
    yield "pandas frame", pandas.DataFrame(by_name)
    yield "pandas frame in blocks", pandas.DataFrame(by_name, copy=False)
    yield "pandas frame with nulls", pandas.DataFrame(by_name, dtype="UInt8")
    yield "polars frame", polars.DataFrame(by_name)
    yield "Arrow table", arrow.table(by_name)


def calls() -> Iterator[tuple[str, Callable[[], object]]]:
    empty, forever = "." * 81, 2**63 - 1
    yield "count_solutions", partial(validoku.count_solutions, empty, forever, budget=forever)
    many = np.zeros((BOARDS, 81), np.uint8)
    yield "solve_many", partial(validoku.solve_many, many, threads=0)
    yield "canonical_many", partial(validoku.canonical_many, many)
    for name, batch in batches():
        yield f"is_valid_many, {name}", partial(validoku.is_valid_many, batch)
    for name, word in ("ASCII", "word "), ("Latin", "é à "), ("Chinese", "数独"), ("emoji", "🙂 "):
        yield f"verify, {name}", partial(validoku.verify, empty, word * (CHARACTERS // len(word)))
    yield "verify, bytes", partial(validoku.verify, empty, "é ".encode() * (CHARACTERS // 2))
    replies = ["数独 " * 3000 + str(index) for index in range(CHARACTERS // 3000)]
    for name, column in ("list", replies), ("Arrow", arrow.array(replies)):
        yield f"verify_many, {name}", partial(validoku.verify_many, many[: len(replies)], column)
    yield "read_records", partial(validoku.read_records, f"{empty}\n" * (CHARACTERS // 82))


if __name__ == "__main__":
    for name, call in calls():
        print(f"{name:40} {longest_wait(call):5.2f} s", flush=True)
