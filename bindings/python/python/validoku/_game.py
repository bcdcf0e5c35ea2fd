"""A game in progress."""

from collections.abc import Callable

from . import _native
from ._native import DEFAULT_BUDGET, Grid, Rules
from ._results import Cell, Conflict, Move, Review, to_cells, to_conflicts
from ._types import Board
from ._words import Status


def _to_move(raw: tuple[tuple[int, int], int, int]) -> Move:
    return Move(Cell(*raw[0]), raw[1], raw[2])


class Game:
    """A puzzle being played: the givens, the player's entries, and the history of moves.

    An entry may clash and still stand, as games allow. A cell is `(row, column)`, from 0.
    """

    __slots__ = ("_game",)

    def __init__(
        self, puzzle: Board, *, rules: Rules | None = None, budget: int = DEFAULT_BUDGET
    ) -> None:
        self._game = _native.Game(puzzle, rules, budget)

    @classmethod
    def restore(cls, saved: str) -> "Game":
        """The game that `save` wrote. Raises `ValueError` if the text is damaged."""
        game = cls.__new__(cls)
        game._game = _native.Game.restore(saved)
        return game

    def save(self) -> str:
        """The game with its rules and history, as JSON that every validoku package restores."""
        return self._game.save()

    @property
    def givens(self) -> Grid:
        """The puzzle."""
        return self._game.givens()

    @property
    def grid(self) -> Grid:
        """The givens with the player's entries."""
        return self._game.grid()

    @property
    def rules(self) -> Rules:
        """The rules, with the box shape spelt out."""
        return self._game.rules()

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves that stand, oldest first."""
        return tuple(map(_to_move, self._game.history()))

    @property
    def undone(self) -> tuple[Move, ...]:
        """The moves that can be redone, the next one first."""
        return tuple(map(_to_move, self._game.undone()))

    def set(self, cell: tuple[int, int], digit: int) -> None:
        """Writes `digit`, even if it clashes; 0 erases. Raises `ValueError` on a given."""
        self._game.set(cell, digit)

    def erase(self, cell: tuple[int, int]) -> None:
        """Empties a cell. Raises `ValueError` on a given."""
        self._game.set(cell, 0)

    def undo(self) -> Move | None:
        """Takes back the last move, and returns it."""
        move = self._game.undo()
        return None if move is None else _to_move(move)

    def redo(self) -> Move | None:
        """Makes the move that was last undone, and returns it."""
        move = self._game.redo()
        return None if move is None else _to_move(move)

    def is_legal(self, cell: tuple[int, int], digit: int) -> bool:
        """Whether the cell is no given, and `digit` there would clash with nothing."""
        return self._game.is_legal(cell, digit)

    def clashes(self, cell: tuple[int, int], digit: int) -> tuple[Cell, ...]:
        """The cells that `digit` there would clash with."""
        return to_cells(self._game.clashes(cell, digit))

    def candidates(self, cell: tuple[int, int]) -> tuple[int, ...]:
        """The digits that are legal in a cell. A given has none."""
        return tuple(self._game.candidates(cell))

    def conflicts(self) -> tuple[Conflict, ...]:
        """Every repeated digit, ordered by unit and then by digit."""
        return to_conflicts(self._game.conflicts())

    def is_solved(self) -> bool:
        """Whether the board is full and breaks no rule."""
        return self._game.is_solved()

    def can_finish(self) -> bool:
        """Whether some solution agrees with every entry."""
        return self._game.can_finish()

    def review(self) -> Review:
        """The player's mistakes. If the puzzle has several solutions, heading for any is right."""
        status, wrong, first_mistake = self._game.review()
        return Review(Status(status), to_cells(wrong), first_mistake)

    def rewind_to_first_mistake(self) -> int:
        """Undoes the first mistake and every move after it, and returns how many that was."""
        return self._game.rewind_to_first_mistake()

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        return type(self).restore, (self.save(),)

    def __repr__(self) -> str:
        return f"<Game {self.grid} after {len(self._game.history())} moves>"
