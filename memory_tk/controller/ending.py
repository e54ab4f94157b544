"""How a game ended."""

from typing import TYPE_CHECKING, NamedTuple

from memory_tk.game.record import Record

if TYPE_CHECKING:
    from .tutor import Tutor


class Ending(NamedTuple):
    """The facts. They become words only when shown, since calm mode or the language may change meanwhile."""

    record: Record
    best_before: tuple[int, float] | None = None  # turns and seconds
    kept: bool = True  # if not, the history that the game was held against is incomplete
    wins: tuple[int, ...] = ()  # of each seat, since these players sat down
    tutor: "Tutor | None" = None
