"""Paints the backs of cards of one size: the theme's name on a plate, and perhaps a number above it."""

from functools import cache
from typing import NamedTuple

from memory_tk.gui.kit.style import Style

from .artwork import Artwork, Plate
from .card import CardButton
from .card_style import CardStyle
from .content import Content, Lettering
from .layout import Box
from .typesetter import Text, Typesetter, font_sizes


class _Design(NamedTuple):
    name: Text
    name_box: Box | None
    plate: Plate | None
    number_box: Box
    number_size: int


class Backs:
    def __init__(self, style: Style, cards: CardStyle, art: Artwork, typesetter: Typesetter) -> None:
        self._style, self._cards, self._art, self._typesetter = style, cards, art, typesetter
        self._design = cache(self._design_anew)

    def paint(self, card: CardButton, content: Content) -> None:
        name, name_box, plate, number_box, number_size = self._design(content.text, bool(content.number))
        self._cards.prepare(self._art, content.look, plate)
        card.state(["!active"])
        write, whole_card = self._typesetter.write, self._art.within(0)
        if content.number:
            write(card, Text(content.number, Lettering.NUMBER, number_size), number_box)
        elif name.lines == content.text:
            write(card, name, whole_card)
            name_box = None
        else:  # the button keeps the exact name, for scripts, and its label shows it wrapped
            write(card, Text(content.text, name.kind, name.size), whole_card, self._cards.blank, "image")
        if name_box:
            self._typesetter.label(card, name, name_box, content.look)
        else:
            card.drop_label()

    def light_up(self, card: CardButton, content: Content) -> None:
        plate = self._design(content.text, bool(content.number)).plate
        self._cards.prepare(self._art, content.look, plate, lit=True)
        card.state(["active"])

    def _design_anew(self, theme: str, numbered: bool) -> _Design:
        style, art, room = self._style, self._art, self._art.back
        largest = max(min(room.width / 9, room.height / 5) * style.card_zoom, style.text_px(12))
        share = room.height * 2 // 5 if numbered else room.height
        name = self._typesetter.fit(theme, Lettering.BACK, room.width, share, style.px(9), largest)
        width, height = self._typesetter.extent(name)
        if numbered and not (name.whole and room.height >= 3 * height):  # a class must be able to read it
            size = font_sizes(0, min(room.width, room.height) * 0.66)[-1]
            return _Design(name, None, None, art.within(0), size)
        size = font_sizes(0, min(room.height * 0.4, room.width * 0.45))[-1]
        sides, ends, above = name.size * 2 // 3, max(2, name.size // 6), size * 5 // 4 * numbered
        top = (art.height - height + above) // 2 - ends * numbered
        name_box = Box((art.width - width) // 2, top, width, height)
        plate = Plate(name_box.x - sides, top - ends, art.height - top - height - ends)
        number_box = Box(0, top - ends - above - size // 4, art.width, above + size // 2)
        return _Design(name, name_box, plate if min(plate) > room.x else None, number_box, size)
