"""What may stand for a board, and for many."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias

from ._native import Puzzle


class ArrayLike(Protocol):
    """A numpy array, a tensor, a data frame or a `Grid`."""

    def __array__(self) -> Any: ...


class ArrowStream(Protocol):
    """A column or a table with the Arrow PyCapsule interface."""

    def __arrow_c_stream__(self) -> object: ...


class ArrowArray(Protocol):
    """The same, in one piece."""

    def __arrow_c_array__(self) -> tuple[object, object]: ...


Board: TypeAlias = (
    str
    | bytes
    | ArrayLike
    | Sequence[SupportsIndex]
    | Sequence[Sequence[SupportsIndex | str]]
    | Puzzle
)
Boards: TypeAlias = ArrayLike | ArrowStream | ArrowArray | Iterable[Board | None]
Answer: TypeAlias = Board | Mapping[str, Any] | Sequence[Mapping[str, Any]] | float | None
"""A board, a free text, chat messages, or nothing: None, NaN or `pandas.NA`."""
Answers: TypeAlias = ArrayLike | ArrowStream | ArrowArray | Iterable[Answer]
