"""What a link shows to a person besides its declared rules."""

from dataclasses import dataclass
from typing import Any

from ._words import Shape


@dataclass(frozen=True)
class Drawing:
    """One drawing of a link. Its lengths are in hundredths of a cell."""

    shape: Shape
    points: tuple[tuple[int, ...], ...]
    """Each is `(x, y)` from the board's top left corner, and may lie outside the board."""
    width: int
    height: int
    """For a text, the size of its font."""
    angle: int
    """Degrees clockwise."""
    thickness: int
    """That of its line or its outline."""
    stroke: str | None = None
    """The colour of that line, as `#rrggbb` or `#rrggbbaa`."""
    fill: str | None = None
    """The colour of its inside, or of a text's letters."""
    text: str | None = None


@dataclass(frozen=True)
class Presentation:
    """A link's words and pictures. They are the setter's, so show them as text, never as markup."""

    title: str | None = None
    author: str | None = None
    rules_text: str | None = None
    drawings: tuple[Drawing, ...] = ()
    """Those that no rule explains, lowest first."""


def to_presentation(reply: Any) -> Presentation:
    drawings = tuple(_to_drawing(one) for one in reply.get("drawings", ()))
    return Presentation(**(reply | {"drawings": drawings}))


def _to_drawing(reply: Any) -> Drawing:
    points = tuple(tuple(point) for point in reply["points"])
    return Drawing(**(reply | {"shape": Shape(reply["shape"]), "points": points}))
