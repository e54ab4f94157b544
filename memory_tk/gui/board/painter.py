"""Puts content on cards of one size: the text, the picture and the mark, each clear of the others."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from memory_tk.gui.kit import lettering
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import shown

from .artwork import LOUDSPEAKER, TICK, Artwork, Plate, tint
from .card import CardButton
from .card_style import FONT_SIZES, STATES, CardStyle, style_name
from .content import BACKS, Content, Lettering, Look, Mark
from .layout import Box
from .raster import silhouette

if TYPE_CHECKING:
    from memory_tk.gui.kit.images import Images

_SHORT_WORD = 12  # letters; such a word would rather be small than be broken
_Compound = Literal["text", "top", "left", "image"]


class _Text(NamedTuple):
    lines: str
    kind: Lettering
    size: int
    whole: bool = True


class _Back(NamedTuple):
    name: _Text
    name_box: Box | None
    plate: Plate | None
    number_box: Box
    number_size: int


class Painter:
    def __init__(
        self, style: Style, cards: CardStyle, images: Callable[[], "Images"], slot: Box, words: Sequence[str]
    ) -> None:
        self._style, self._cards, self._images = style, cards, images
        self.art = art = Artwork(style.palette, slot.width, slot.height, style.density)
        self._inner = inner = self._within(art.inset)
        # Short words stop at a size that most words of the deal reach, so that the board looks even.
        usual = sorted(map(len, words))[len(words) * 3 // 4] if words else 8
        by_height = max(0.54 * inner.height, style.px(20))
        self._largest = min(inner.width / (0.64 * max(5, min(usual, 11))), by_height) * style.card_zoom
        on_a_flat_card = min(inner.width // 6, inner.height, style.px(26))
        self._mark_side = max(style.px(14), min(slot.width, slot.height) // 5, on_a_flat_card)
        self._fit, self._back = cache(self._fit_anew), cache(self._lay_out_back)
        self._symbol = cache(self._draw_symbol)

    def warm_up(self) -> None:
        """Load what the first flips will need."""
        for look in (Look.FIRST_PICKED, Look.MISS, Look.MATCHED):
            self._cards.prepare(self.art, look)
        self._words("Aa", Lettering.FIRST, self._inner)

    def load_ahead(self, pictures: Sequence[str], *, caption: bool) -> None:
        self._images().prepare(pictures, *self._share_out(self._inner, caption)[0])

    def paint(self, card: CardButton) -> None:
        if not (content := card.content):
            return
        if content.look in BACKS:
            self._paint_back(card, content)
        else:
            self._cards.prepare(self.art, content.look)
            self._paint_front(card, content)
        card.state(STATES[content.look])

    def light_up(self, card: CardButton) -> None:
        if (content := card.content) and content.look in BACKS:
            plate = self._back(content.text, bool(content.mark)).plate
            self._cards.prepare(self.art, content.look, plate, lit=True)
            card.state(["active"])

    def _write(
        self, card: CardButton, text: _Text, box: Box, image: tk.PhotoImage | None, compound: _Compound
    ) -> None:
        """All that a button itself shows is put on it here."""
        padding = box.x, box.y, self.art.width - box.x - box.width, self.art.height - box.y - box.height
        card.configure(
            text=text.lines,
            style=style_name(text.kind, text.size),
            image=image or "",
            compound=compound,
            padding=[max(0, side) for side in padding],
        )
        card.image = image

    def _paint_back(self, card: CardButton, content: Content) -> None:
        name, box, plate, number_box, number_size = self._back(content.text, bool(content.mark))
        self._cards.prepare(self.art, content.look, plate)
        card.state(["!active"])
        whole_card = self._within(0)
        if content.mark:
            self._write(
                card, _Text(content.mark.number, Lettering.NUMBER, number_size), number_box, None, "text"
            )
        elif name.lines == content.text:
            self._write(card, name, whole_card, None, "text")
            box = None
        else:  # the button keeps the exact name, for scripts, and its label shows it wrapped
            self._write(card, name._replace(lines=content.text), whole_card, self._cards.blank, "image")
        if box:
            self._label(card, box, content.look, name)
        else:
            card.drop_label()

    def _lay_out_back(self, theme: str, numbered: bool) -> _Back:
        style, art, room = self._style, self.art, self._within(self.art.back_inset)
        largest = max(min(room.width / 9, room.height / 5) * style.card_zoom, style.text_px(12))
        height = room.height * 2 // 5 if numbered else room.height
        name = self._fit(theme, Lettering.BACK, room.width, height, style.px(9), largest)
        lines = name.lines.split("\n")
        width = max(self._cards.measure(name.kind, name.size, line) for line in lines)
        height = len(lines) * self._cards.line_height(name.kind, name.size)
        sides, ends = name.size * 2 // 3, max(2, name.size // 6)
        if numbered and not (name.whole and room.height >= 3 * height):  # the number matters more
            return _Back(name, None, None, self._within(0), _sizes(0, min(room[2:]) * 0.6)[-1])
        size = _sizes(0, min(room.height * 0.36, room.width * 0.5))[-1]
        above = size * 4 // 3 if numbered else 0
        top = (art.height - height + above - ends * numbered * 2) // 2
        box = Box((art.width - width) // 2, top, width, height)
        plate = Plate(box.x - sides, top - ends, art.height - top - height - ends)
        number_box = Box(0, top - ends - above - size // 2, art.width, above + size)
        return _Back(name, box, plate if min(plate) > room.x else None, number_box, size)

    def _paint_front(self, card: CardButton, content: Content) -> None:
        boxes = self._paint_mark(card, content.mark, content.look) if content.mark else [self._inner]
        if not content.mark:
            card.drop_label()
        box = max(boxes, key=lambda box: min(self._share_out(box, content.caption)[0]))
        size, caption_size, compound = self._share_out(box, content.caption)
        image = None
        if content.picture:
            image = self._picture(card, card, content.picture, *size)
        elif content.loudspeaker:
            side = max(1, min(min(size) * 4 // 5, self._style.px(240)))
            image = self._symbol(False, side, self._cards.ink(content.lettering), content.look)
        if image and content.caption:
            text = self._words(content.text, content.lettering, Box(0, 0, *caption_size))
        elif image:
            text = _Text(content.text, content.lettering, FONT_SIZES[0])
        else:
            words = "?" if content.nameless else content.text
            fits = [(self._words(words, content.lettering, box), box) for box in boxes]
            (text, box), compound = max(fits, key=lambda fit: (fit[0].whole, fit[0].size)), "text"
        self._write(card, text, box, image, compound)

    def _share_out(self, box: Box, caption: bool) -> tuple[tuple[int, int], tuple[int, int], _Compound]:
        """The room of a picture and of its caption, which goes below it, or beside it on a flat card."""
        _, _, width, height = box
        gap = self._style.px(2)
        if not caption:
            return (width, height), (0, 0), "image"
        if width >= 2.4 * height:
            return (height, height), (width - height - 2 * gap, height), "left"
        below = max(self._style.px(15), height // 5, min(height // 4, self._style.text_px(22)))
        return (width, height - below - gap), (width, below), "top"

    def _paint_mark(self, card: CardButton, mark: Mark, look: Look) -> list[Box]:
        """Gives the boxes that are left for the content, the better centred ones first."""
        (x, y, width, height), side = self._inner, self._mark_side
        corner = Box(x, y, side, side)
        if mark.number:
            size = _sizes(self._style.px(10), min(side * 0.6, self._style.text_px(20)))[-1]
            corner = Box(x, y, self._cards.measure(Lettering.FIRST, size, mark.number), size * 9 // 8)
            self._label(card, corner, look, _Text(mark.number, Lettering.FIRST, size))
        else:
            fill, edge = tint(self.art.colours, look)
            if mark.emblem:
                image = self._picture((card, "emblem"), card, mark.emblem, side, side)
            else:
                side = min(side * 3 // 4, self._style.px(28))
                corner, image = Box(x, y, side, side), self._symbol(True, side, edge, look)
            card.show_label(corner, image, text="", background=fill)
        across, down = corner.width + self._style.px(1), corner.height
        boxes = [
            Box(x + across, y, width - 2 * across, height),
            Box(x, y + down, width, height - 2 * down),
            Box(x, y + down, width, height - down),
            Box(x + across, y, width - across, height),
        ]
        return [box for box in boxes if min(box) > 0] or [self._inner]

    def _label(self, card: CardButton, box: Box, look: Look, text: _Text) -> None:
        card.show_label(
            box,
            text=text.lines,
            font=self._cards.font(text.kind, text.size),
            foreground=self._cards.ink(text.kind),
            background=tint(self.art.colours, look)[0],
        )

    def _picture(
        self, owner: object, card: CardButton, picture: str, width: int, height: int
    ) -> tk.PhotoImage | None:
        return self._images().get(owner, picture, width, height, card.repaint)

    def _draw_symbol(self, tick: bool, side: int, ink: str, look: Look) -> tk.PhotoImage:
        paper = tint(self.art.colours, look)[0]
        return self._cards.image(silhouette(TICK if tick else LOUDSPEAKER, side, ink, paper))

    def _within(self, inset: int) -> Box:
        return Box(inset, inset, max(1, self.art.width - 2 * inset), max(1, self.art.height - 2 * inset))

    def _words(self, text: str, kind: Lettering, box: Box) -> _Text:
        smallest = self._style.px(9)
        if len(text) > _SHORT_WORD:
            smallest = min(self._style.text_px(12), max(smallest, box.height // 3))
        # Letters need more air at their ends than a picture does.
        width = box.width - 2 * (box.width // 30)
        return self._fit(text, kind, width, box.height, smallest, self._largest)

    def _fit_anew(
        self, text: str, kind: Lettering, width: int, height: int, smallest: int, largest: float
    ) -> _Text:
        measure, line_height = partial(self._cards.measure, kind), partial(self._cards.line_height, kind)
        sizes = _sizes(smallest, min(largest, height * 0.8))
        size, lines = lettering.fit(text, width, height, sizes, measure, line_height)
        unbroken = " ".join(lines) == text or (len(text) > _SHORT_WORD and not lines[-1].endswith("…"))
        return _Text(shown(self._style, text, lines), kind, size, unbroken and line_height(size) <= height)


def _sizes(smallest: int, largest: float) -> Sequence[int]:
    readable = [size for size in FONT_SIZES if size >= smallest]
    return [size for size in readable if size <= largest] or readable[:1]
