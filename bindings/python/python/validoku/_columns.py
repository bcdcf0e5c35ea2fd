"""Sequences of boards: lists, and the columns of numpy, pandas, polars and Arrow.

Their bare 9x9 lines are decoded a stretch at a time, from the column's own memory if it has any.
None of those libraries is imported: whoever has a column has done that.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._tables import Table

_STRETCH = 32768
"""Boards taken at a time: they stay in cache, and Ctrl-C is heard between stretches."""

_ITEMS = 256
"""Items made into Python's objects at a time. Each may be a long reply, or a row of a frame."""

_Cells = NDArray[np.uint8]


@dataclass(frozen=True)
class Column:
    """Anything that can be sliced, with the ways to read a slice."""

    values: Any
    to_list: Callable[[Any], list[Any]]
    decode_texts: Callable[[Any, _Cells], list[int]] | None = None

    def __len__(self) -> int:
        return len(self.values)

    def __iter__(self) -> Iterator[Any]:
        return self._items(self.values)

    def _items(self, values: Any) -> Iterator[Any]:
        return chain.from_iterable(self.to_list(part) for _, part in cut(values, _ITEMS))

    def decode_lines(self) -> tuple[_Cells, dict[int, Any]] | None:
        """The bare lines' cells, and each other item by its index; None unless most are lines."""
        cells = np.empty((len(self), 81), np.uint8)
        others: dict[int, Any] = {}
        for start, part in cut(self.values, _STRETCH):
            rows = cells[start : start + _STRETCH]
            if self.decode_texts is None:
                missed = _native.decode_strings(self.to_list(part), rows)
            else:
                missed = self.decode_texts(part, rows)
            if 2 * (len(others) + len(missed)) >= start + len(rows):
                return None
            if missed:
                items = list(self._items(part))
                others.update((start + index, items[index]) for index in missed)
        return cells, others


def cut(values: Any, length: int) -> Iterator[tuple[int, Any]]:
    """Each slice of that length, with its start."""
    for start in range(0, len(values), length):
        yield start, values[start : start + length]


def as_column(boards: Any) -> Any:
    """A `Column` or a `Table` if it can be one, else an array, else as it is."""
    if _is_a(boards, "pandas", "DataFrame"):
        return Table(boards.iloc, len(boards), lambda part: [column for _, column in part.items()])
    if _is_a(boards, "polars", "DataFrame"):
        return Table(boards, len(boards), lambda part: part.get_columns())
    if _is_a(boards, "pyarrow", "Table", "RecordBatch"):
        return Table(boards, len(boards), lambda part: part.columns)
    if isinstance(boards, list | tuple):
        return Column(boards, list)
    if _is_a(boards, "pandas", "Series", "Index"):
        boards = boards.array
    if _is_a(boards, "pandas.arrays", "ArrowExtensionArray"):
        boards = boards.__arrow_array__()
    if _is_a(boards, "pandas", "Categorical"):
        return Column(boards, lambda part: np.asarray(part).tolist())
    if _is_a(boards, "pyarrow", "Array", "ChunkedArray"):
        kind = boards.type.value_type if _is_dictionary(boards) else boards.type
        is_text = str(kind) in ("string", "large_string", "string_view")
        return Column(boards, lambda part: part.to_pylist(), _decode_arrow if is_text else None)
    if _is_a(boards, "polars", "Series"):
        # A null row may have numbers under it.
        if _is_a(boards.dtype, "polars", "Array") and not boards.null_count():
            return Table(boards, len(boards), lambda part: [part])
        is_fast = _is_a(boards.dtype, "polars", "String") and _polars_has_byte_arrays()
        return Column(boards, lambda part: part.to_list(), _decode_polars if is_fast else None)
    if not hasattr(boards, "__array__"):
        return boards
    array = np.asanyarray(boards)
    is_blank = array.ndim == 1 and array.dtype.kind == "f" and np.isnan(array).all()
    if is_blank or (array.ndim == 1 and array.dtype.kind in "OSTU"):
        decode = _native.decode_objects if array.dtype.kind == "O" and _is_plain(array) else None
        return Column(array, lambda part: part.tolist(), decode)
    return array


def _is_a(value: object, module: str, *classes: str) -> bool:
    return any(isinstance(value, getattr(sys.modules.get(module), name, ())) for name in classes)


def _is_plain(array: NDArray[Any]) -> bool:
    """Not masked, and not a field of packed records."""
    return type(array) is np.ndarray and array.flags.aligned


def _is_dictionary(arrow: Any) -> bool:
    return _is_a(arrow.type, "pyarrow", "DictionaryType")


def _decode_arrow(part: Any, cells: _Cells) -> list[int]:
    missed: list[int] = []
    start = 0
    for chunk in filter(len, getattr(part, "chunks", [part])):
        # A null may have text under it, and a dictionary or a view has no offsets.
        texts = chunk.dictionary_decode() if _is_dictionary(chunk) else chunk
        texts = texts.cast("large_string") if str(texts.type) == "string_view" else texts
        texts = texts.fill_null("") if texts.null_count else texts
        _, offsets, data = texts.buffers()
        width = np.dtype(np.int32 if str(texts.type) == "string" else np.int64)
        ends = np.frombuffer(offsets, width, len(texts) + 1, texts.offset * width.itemsize)
        rows = cells[start : start + len(texts)]
        found = _native.decode_buffer(np.frombuffer(data or b"", np.uint8), ends.astype("i8"), rows)
        missed.extend(start + index for index in found)
        start += len(texts)
    return missed


def _polars_has_byte_arrays() -> bool:
    return [int(number) for number in sys.modules["polars"].__version__.split(".")[:2]] >= [1, 33]


def _decode_polars(part: Any, cells: _Cells) -> list[int]:
    polars = sys.modules["polars"]
    # A text of any other length becomes null.
    lines = part.cast(bytes).bin.reinterpret(dtype=polars.Array(polars.UInt8, 81))
    offsets = np.arange(0, 81 * len(part) + 1, 81, dtype=np.int64)
    if lines.null_count():
        np.cumsum(81 * lines.is_not_null().to_numpy(), out=offsets[1:])
        lines = lines.drop_nulls()
    return _native.decode_buffer(lines.to_numpy().ravel(), offsets, cells)
