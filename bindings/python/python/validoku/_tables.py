"""Data frames with a board a row. Converted whole, one would be copied while Ctrl-C waits."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray


class Table:
    """Like an array, but only a slice of its rows is ever converted."""

    dtype: np.dtype[Any]
    shape: tuple[int, ...]

    def __init__(self, rows: Any, length: int, columns_of: Callable[[Any], list[Any]]) -> None:
        self._rows, self._columns_of = rows, columns_of
        # With no rows there is no null to turn integers into floats.
        kinds = [np.asarray(column).dtype.kind for column in columns_of(rows[:0])]
        # A common type would pass off a bool or a date as a number.
        self._is_mixed = len(set(kinds)) > 1 and not set(kinds) <= set("iuf")
        empty = np.empty((0, len(kinds)), object) if self._is_mixed else np.asarray(rows[:0])
        # That of uint64 and int64 is a float.
        is_widened = empty.dtype.kind == "f" and set(kinds) == set("iu")
        self.dtype = np.dtype(np.int64) if is_widened else empty.dtype
        self.shape = (length, *empty.shape[1:])

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, rows: slice) -> NDArray[Any]:
        """A null among integers is masked."""
        if self._is_mixed:
            return np.stack(list(map(_objects, self._columns_of(self._rows[rows]))), axis=1)
        array = np.asarray(self._rows[rows])
        if self.dtype.kind not in "iu" or array.dtype.kind != "f":
            return array
        nulls = np.isnan(array)
        with np.errstate(invalid="ignore"):
            return np.ma.masked_array(array.astype(self.dtype), nulls)


def _objects(column: Any) -> NDArray[np.object_]:
    items = column.to_pylist() if hasattr(column, "to_pylist") else column.to_list()
    return np.fromiter(items, object)
