"""Puts content on cards of one size: the text, the picture and the mark, each clear of the others."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from memory_tk.gui.kit.style import Style

from .artwork import LOUDSPEAKER, TICK, Artwork, tint
from .backs import Backs
from .card import CardButton
from .card_style import STATES, CardStyle
from .content import BACKS, Content, Lettering, Look
from .layout import Box
from .raster import Polygon, silhouette
from .typesetter import Compound, Text, Typesetter, font_sizes

if TYPE_CHECKING:
    from memory_tk.gui.kit.images import Images


class _Shares(NamedTuple):
    picture: tuple[int, int]
    caption: tuple[int, int]
    compound: Compound


class Painter:
    def __init__(
        self, style: Style, cards: CardStyle, images: Callable[[], "Images"], slot: Box, words: Sequence[str]
    ) -> None:
        self._style, self._cards, self._images = style, cards, images
        self._art = art = Artwork(style.palette, slot.width, slot.height, style.density)
        self._typesetter = Typesetter(style, cards, art, words)
        self._backs = Backs(style, cards, art, self._typesetter)
        on_a_flat_card = min(art.front.width // 6, art.front.height, style.px(26))
        self._mark_side = max(style.px(14), min(slot.width, slot.height) // 5, on_a_flat_card)
        self._symbol = cache(self._draw_symbol)

    def warm_up(self, *, face_up: bool) -> None:
        """Paint the tile that the first flip will need."""
        self._cards.prepare(self._art, Look.CHOSEN if face_up else Look.FIRST_PICKED)

    def load_ahead(self, pictures: Sequence[str], *, caption: bool) -> None:
        self._images().prepare(pictures, *self._share_out(self._art.front, caption).picture)

    def paint(self, card: CardButton, content: Content) -> None:
        if content.look in BACKS:
            self._backs.paint(card, content)
        else:
            self._paint_front(card, content)
        card.state(STATES[content.look])

    def light_up(self, card: CardButton) -> None:
        if card.content and card.content.look in BACKS:
            self._backs.light_up(card, card.content)

    def _paint_front(self, card: CardButton, content: Content) -> None:
        self._cards.prepare(self._art, content.look)
        mark = self._paint_number(card, content) or self._paint_badge(card, content)
        boxes = self._clear_of(mark) if mark else [self._art.front]
        box = max(boxes, key=lambda box: min(self._share_out(box, content.caption).picture))
        shares, typesetter, kind = self._share_out(box, content.caption), self._typesetter, content.lettering
        if image := self._image(card, content, *shares.picture):
            text = typesetter.face(content.text, kind, *shares.caption) if content.caption else None
            typesetter.write(card, text or Text(content.text, kind), box, image, shares.compound)
        else:
            words = "?" if content.nameless else content.text
            fits = [(typesetter.face(words, kind, box.width, box.height), box) for box in boxes]
            typesetter.write(card, *max(fits, key=lambda fit: (fit[0].whole, fit[0].size)))

    def _image(self, card: CardButton, content: Content, width: int, height: int) -> tk.PhotoImage | None:
        if content.loudspeaker:
            side = max(1, min(width * 4 // 5, height * 4 // 5, self._style.px(240)))
            return self._symbol(LOUDSPEAKER, side, self._cards.ink(content.lettering), content.look)
        return (
            self._images().get(card, content.picture, width, height, card.repaint)
            if content.picture
            else None
        )

    def _share_out(self, box: Box, caption: bool) -> _Shares:
        """A caption goes below its picture, or beside it on a flat card."""
        (_, _, width, height), gap = box, self._style.px(2)
        if not caption:
            return _Shares((width, height), (0, 0), "image")
        if width >= 2.4 * height:
            return _Shares((height, height), (width - height - 2 * gap, height), "left")
        below = max(self._style.px(15), height // 5, min(height // 4, self._style.text_px(22)))
        return _Shares((width, height - below - gap), (width, below), "top")

    def _paint_number(self, card: CardButton, content: Content) -> Box | None:
        if not content.number:
            card.drop_label()
            return None
        x, y, _, height = self._art.front
        size = font_sizes(self._style.px(10), min(self._mark_side * 0.6, self._style.text_px(20)))[-1]
        number, air = Text(content.number, Lettering.FIRST, size), height // 20
        corner = Box(x + air, y + air // 2, self._typesetter.extent(number)[0], size * 9 // 8)
        self._typesetter.label(card, number, corner, content.look)
        return corner

    def _paint_badge(self, card: CardButton, content: Content) -> Box | None:
        if not (content.emblem or content.look is Look.MATCHED):
            return None
        (fill, edge), side = tint(self._art.colours, content.look), self._mark_side
        if content.emblem:
            image = self._images().get((card, "emblem"), content.emblem, side, side, card.repaint, fill)
        else:
            side = min(side * 3 // 4, self._style.px(28))
            image = self._symbol(TICK, side, edge, content.look)
        corner = self._art.front._replace(width=side, height=side)
        self._cards.set_badge(content.look, image, corner)
        return corner

    def _clear_of(self, mark: Box) -> list[Box]:
        """The boxes that are left for the content, the better centred ones first."""
        x, y, width, height = self._art.front
        across, down = mark.x + mark.width + self._style.px(1) - x, mark.y + mark.height - y
        boxes = [
            Box(x + across, y, width - 2 * across, height),
            Box(x, y + down, width, height - 2 * down),
            Box(x, y + down, width, height - down),
            Box(x + across, y, width - across, height),
        ]
        return [box for box in boxes if min(box) > 0] or [self._art.front]

    def _draw_symbol(self, shape: Sequence[Polygon], side: int, ink: str, look: Look) -> tk.PhotoImage:
        return self._cards.image(silhouette(shape, side, ink, tint(self._art.colours, look)[0]))
