"""Data frames with a board a row. Converted whole, one would be copied while Ctrl-C waits."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


class Table:
    """Like an array, but only a slice of its rows is ever converted."""

    def __init__(self, rows: Any, length: int) -> None:
        self._rows = rows
        # With no rows there is no null to turn integers into floats.
        empty = np.asarray(rows[:0])
        self.dtype: np.dtype[Any] = empty.dtype
        self.shape: tuple[int, ...] = (length, *empty.shape[1:])

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, rows: slice) -> NDArray[Any]:
        """A null among integers is masked."""
        array = np.asarray(self._rows[rows])
        if self.dtype.kind not in "iu" or array.dtype.kind != "f":
            return array
        nulls = np.isnan(array)
        with np.errstate(invalid="ignore"):
            return np.ma.masked_array(array.astype(self.dtype), nulls)
