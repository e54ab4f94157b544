"""How a game ended."""

from typing import TYPE_CHECKING

from memory_tk.game.record import Record

if TYPE_CHECKING:
    from .tutor import Tutor


class Ending:
    """The facts. They become words only when shown, since calm mode or the language may change meanwhile."""

    def __init__(
        self,
        record: Record,
        best_before: tuple[int, float] | None = None,  # turns and seconds
        kept: bool = True,  # if not, the history that the game was held against is incomplete
        wins: tuple[int, ...] = (),  # of each seat, since these players sat down
        tutor: "Tutor | None" = None,
    ) -> None:
        self.record, self.best_before, self.kept, self.wins, self.tutor = (
            record,
            best_before,
            kept,
            wins,
            tutor,
        )
