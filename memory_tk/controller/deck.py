"""What a view may know of the cards of a game: all that they bear, in the player's language, but not where they lie."""

from memory_tk.game.record import Setup
from memory_tk.library import bundled_words
from memory_tk.model import Deal, Face, Table


def shown_deal(setup: Setup) -> Deal:
    """In the player's language."""
    pairs = bundled_words.shown(setup.theme, {face.pair for face in setup.deal})
    return tuple(Face(pairs[face.pair], face.which) for face in setup.deal) if pairs else setup.deal


class Deck:
    def __init__(self, setup: Setup) -> None:
        shown = shown_deal(setup)
        self.faces = sorted(shown)  # so that a view can choose a shape of card that suits them all
        self.pictures = sorted({face.side.picture for face in shown} - {""})  # and load these ahead
        self.needs_sound = not all(face.side.shows_text or face.side.picture for face in shown)
        self._shown = (
            dict[Face | None, Face](zip(setup.deal, shown, strict=True)) if shown != setup.deal else {}
        )

    def translated(self, table: Table) -> Table:
        return table._replace(faces=tuple(map(self._shown.get, table.faces))) if self._shown else table
