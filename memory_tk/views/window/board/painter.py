"""Paints cards of one size: on a front the text, picture and mark, and on a back the theme's name."""

import tkinter as tk
from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from memory_tk.views.window.widgets import text_fitting
from memory_tk.views.window.widgets.basic import drawable
from memory_tk.views.window.widgets.images import ScaledImages
from memory_tk.views.window.widgets.palettes import Palette
from memory_tk.views.window.widgets.raster import Polygon, silhouette
from memory_tk.views.window.widgets.style import Style

from .artwork import LOUDSPEAKER, TICK, CardArtwork, NamePlate, tint
from .card_button import FONT_SIZES, CardButton, CardStyle, style_name
from .content import BACKS, CardContent, CardFont, CardLook
from .layout import Box, usual_length

if TYPE_CHECKING:
    from memory_tk.system.pango import TextBlock

Compound = Literal["text", "top", "left", "image"]  # where a button has its picture, as ttk names it

_SHORT_WORD = 12  # letters; such a word would rather be small than be broken


class FittedText:
    """Text that has been wrapped and sized for a box."""

    def __init__(
        self,
        lines: str,
        kind: CardFont,
        size: int = FONT_SIZES[0],
        whole: bool = True,
        block: "TextBlock | None" = None,  # of a script that is shown as a picture
    ) -> None:
        self.lines, self.kind, self.size, self.whole, self.block = lines, kind, size, whole, block


def font_sizes(smallest: int, largest: float) -> Sequence[int]:
    readable = [size for size in FONT_SIZES if size >= smallest]
    return [size for size in readable if size <= largest] or readable[:1]


class Typesetter:
    """Fits text to cards of one size, and puts it on them."""

    def __init__(self, style: Style, cards: CardStyle, art: CardArtwork, words: Sequence[str]) -> None:
        self._style, self._cards, self._art = style, cards, art
        # Short words stop at a size that most words of the deal reach, so that the board looks even.
        usual = usual_length(words) if words else 8
        by_width = art.front.width / (0.64 * max(5, min(usual, 11)))
        self._largest = min(by_width, max(0.54 * art.front.height, style.px(20))) * style.card_zoom
        self.fit = cache(self._fit)

    def face(self, words: str, kind: CardFont, width: int, height: int) -> FittedText:
        smallest = self._style.px(9)
        if len(words) > _SHORT_WORD:
            smallest = min(self._style.text_px(12), max(smallest, height // 3))
        # Letters need more air at their ends than a picture does.
        return self.fit(words, kind, width - 2 * (width // 30), height, smallest, self._largest)

    def extent(self, text: FittedText) -> tuple[int, int]:
        if image := self._shaped(text):
            return image.width(), image.height()
        lines = text.lines.split("\n")
        width = max(self._cards.measure(text.kind, text.size, line) for line in lines)
        return width, len(lines) * self._cards.line_height(text.kind, text.size)

    def write(
        self,
        card: CardButton,
        text: FittedText,
        box: Box,
        image: tk.PhotoImage | None = None,
        compound: Compound = "text",
    ) -> None:
        """All that a button itself shows is put on it here, in the middle of the box."""
        padding = box.x, box.y, self._art.width - box.x - box.width, self._art.height - box.y - box.height
        if text.block and (shaper := self._style.shaper_for(text.lines)):
            words, gap = shaper.image(text.block, self._cards.ink(text.kind)), self._style.px(2)
            image = shaper.captioned(image, words, gap, beside=compound == "left") if image else words
            compound = "image"
        card.configure(
            text=text.lines,
            style=style_name(card.look, text.kind, text.size),
            image=image or "",
            compound=compound,
            padding=[max(0, side) for side in padding],
        )
        card.image = image

    def label(self, card: CardButton, text: FittedText, box: Box, look: CardLook) -> None:
        card.show_label(
            box,
            self._shaped(text),
            text=text.lines,
            font=self._cards.font(text.kind, text.size),
            foreground=self._cards.ink(text.kind),
            background=tint(self._art.colours, look)[0],
        )

    def _shaped(self, text: FittedText) -> tk.PhotoImage | None:
        shaper = self._style.shaper_for(text.lines)
        return shaper.image(text.block, self._cards.ink(text.kind)) if shaper and text.block else None

    def _fit(
        self, text: str, kind: CardFont, width: int, height: int, smallest: int, largest: float
    ) -> FittedText:
        measure, line_height = partial(self._cards.measure, kind), partial(self._cards.line_height, kind)
        sizes = font_sizes(smallest, min(largest, height * 0.8))
        if shaper := self._style.shaper_for(text):
            block = shaper.fit(text, kind.value, width, height, sizes)
            extent = shaper.measure(block)
            broken = extent.cut or (block.break_words and len(text) <= _SHORT_WORD)
            return FittedText(text, kind, block.font.size, not broken and extent.height <= height, block)
        size, lines = text_fitting.fit(text, width, height, sizes, measure, line_height)
        unbroken = " ".join(lines) == text or (len(text) > _SHORT_WORD and not lines[-1].endswith("…"))
        return FittedText(
            drawable(self._style, text, lines), kind, size, unbroken and line_height(size) <= height
        )


class _PictureLayout(NamedTuple):
    """How a card's room is shared between its picture and its caption."""

    picture: tuple[int, int]
    caption: tuple[int, int]
    compound: Compound


class CardPainter:
    """The painter of cards of one size."""

    def __init__(
        self,
        style: Style,
        cards: CardStyle,
        images: ScaledImages,
        slot: Box,
        words: Sequence[str],
    ) -> None:
        self._style, self._cards, self._images = style, cards, images
        self._art = art = CardArtwork(style.palette, slot.width, slot.height, style.density)
        self._typesetter = Typesetter(style, cards, art, words)
        self._backs = BackPainter(style, cards, art, self._typesetter)
        on_a_flat_card = min(art.front.width // 6, art.front.height, style.px(26))
        self._mark_side = max(style.px(14), min(slot.width, slot.height) // 5, on_a_flat_card)
        self._has_words = bool(words)
        # No cycle: its images must go with it, and not in a collection on the thread that loads pictures.
        self._symbol = cache(partial(_draw_symbol, style, art.colours))

    def prepare_first_flip(self, *, face_up: bool) -> None:
        """Paint the tile and load the font that it needs, so that it is no slower than the next."""
        self._cards.prepare(self._art, CardLook.CHOSEN if face_up else CardLook.FIRST_PICKED)
        if self._has_words:
            self._typesetter.face("Aa", CardFont.FIRST, self._art.front.width, self._art.front.height)

    def load_ahead(self, pictures: Sequence[str], *, caption: bool) -> None:
        self._images.prepare(pictures, *self._picture_layout(self._art.front, caption).picture)

    def paint(self, card: CardButton, content: CardContent) -> None:
        if content.look in BACKS:
            self._backs.paint(card, content)
        else:
            self._paint_front(card, content)

    def light_up(self, card: CardButton) -> None:
        if card.content and card.content.look in BACKS:
            self._backs.light_up(card, card.content)

    def _paint_front(self, card: CardButton, content: CardContent) -> None:
        self._cards.prepare(self._art, content.look)
        mark = self._paint_number(card, content) or self._paint_badge(card, content)
        boxes = self._boxes_avoiding(mark) if mark else [self._art.front]
        box = max(boxes, key=lambda box: min(self._picture_layout(box, content.caption).picture))
        shares, typesetter, kind = self._picture_layout(box, content.caption), self._typesetter, content.font
        if image := self._image(card, content, *shares.picture):
            text = typesetter.face(content.text, kind, *shares.caption) if content.caption else None
            typesetter.write(card, text or FittedText(content.text, kind), box, image, shares.compound)
        else:
            words = "?" if content.nameless else content.text
            fits = [(typesetter.face(words, kind, box.width, box.height), box) for box in boxes]
            typesetter.write(card, *max(fits, key=lambda fit: (fit[0].whole, fit[0].size)))

    def _image(self, card: CardButton, content: CardContent, width: int, height: int) -> tk.PhotoImage | None:
        if content.loudspeaker:
            side = max(1, min(width * 4 // 5, height * 4 // 5, self._style.px(240)))
            return self._symbol(LOUDSPEAKER, side, self._cards.ink(content.font), content.look)
        return (
            self._images.get(card, content.picture, width, height, card.repaint) if content.picture else None
        )

    def _picture_layout(self, box: Box, caption: bool) -> _PictureLayout:
        """A caption goes below its picture, or beside it on a flat card."""
        (_, _, width, height), gap = box, self._style.px(2)
        if not caption:
            return _PictureLayout((width, height), (0, 0), "image")
        if width >= 2.4 * height:
            return _PictureLayout((height, height), (width - height - 2 * gap, height), "left")
        below = max(self._style.px(15), height // 5, min(height // 4, self._style.text_px(22)))
        return _PictureLayout((width, height - below - gap), (width, below), "top")

    def _paint_number(self, card: CardButton, content: CardContent) -> Box | None:
        if not content.number:
            card.drop_label()
            return None
        x, y, _, height = self._art.front
        size = font_sizes(self._style.px(10), min(self._mark_side * 0.6, self._style.text_px(20)))[-1]
        number, air = FittedText(content.number, CardFont.FIRST, size), height // 20
        corner = Box(x + air, y + air // 2, self._typesetter.extent(number)[0], size * 9 // 8)
        self._typesetter.label(card, number, corner, content.look)
        return corner

    def _paint_badge(self, card: CardButton, content: CardContent) -> Box | None:
        if not (content.emblem or content.look is CardLook.MATCHED):
            return None
        (fill, edge), side = tint(self._art.colours, content.look), self._mark_side
        if content.emblem:
            image = self._images.get((card, "emblem"), content.emblem, side, side, card.repaint, fill)
        else:
            side = min(side * 3 // 4, self._style.px(28))
            image = self._symbol(TICK, side, edge, content.look)
        corner = self._art.front._replace(width=side, height=side)
        self._cards.set_badge(content.look, image, corner)
        return corner

    def _boxes_avoiding(self, mark: Box) -> list[Box]:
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


def _draw_symbol(
    style: Style, colours: Palette, shape: Sequence[Polygon], side: int, ink: str, look: CardLook
) -> tk.PhotoImage:
    return style.new_image(silhouette(shape, side, ink, tint(colours, look)[0]))


class _BackDesign(NamedTuple):
    """Where the name, its plate and the number lie on a back."""

    name: FittedText
    name_box: Box | None
    plate: NamePlate | None
    number_box: Box
    number_size: int


class BackPainter:
    """The painter of backs: the theme's name on a plate, and perhaps a number above it."""

    def __init__(self, style: Style, cards: CardStyle, art: CardArtwork, typesetter: Typesetter) -> None:
        self._style, self._cards, self._art, self._typesetter = style, cards, art, typesetter
        self._design = cache(self._design_anew)

    def paint(self, card: CardButton, content: CardContent) -> None:
        name, name_box, plate, number_box, number_size = self._design(content.text, bool(content.number))
        self._cards.prepare(self._art, content.look, plate)
        card.state(["!active"])
        write, whole_card = self._typesetter.write, self._art.within(0)
        if content.number:
            write(card, FittedText(content.number, CardFont.NUMBER, number_size), number_box)
        elif name.lines == content.text:
            write(card, name, whole_card)
            name_box = None
        else:  # the button keeps the exact name, for scripts, and its label shows it wrapped
            write(
                card, FittedText(content.text, name.kind, name.size), whole_card, self._cards.blank, "image"
            )
        if name_box:
            self._typesetter.label(card, name, name_box, content.look)
        else:
            card.drop_label()

    def light_up(self, card: CardButton, content: CardContent) -> None:
        plate = self._design(content.text, bool(content.number)).plate
        self._cards.prepare(self._art, content.look, plate, lit=True)
        card.state(["active"])

    def _design_anew(self, theme: str, numbered: bool) -> _BackDesign:
        style, art, room = self._style, self._art, self._art.back
        largest = max(min(room.width / 9, room.height / 5) * style.card_zoom, style.text_px(12))
        share = room.height * 2 // 5 if numbered else room.height
        name = self._typesetter.fit(theme, CardFont.BACK, room.width, share, style.px(9), largest)
        width, height = self._typesetter.extent(name)
        if numbered and not (name.whole and room.height >= 3 * height):  # a class must be able to read it
            size = font_sizes(0, min(room.width, room.height) * 0.66)[-1]
            return _BackDesign(name, None, None, art.within(0), size)
        size = font_sizes(0, min(room.height * 0.4, room.width * 0.45))[-1]
        sides, ends, above = name.size * 2 // 3, max(2, name.size // 6), size * 5 // 4 * numbered
        top = (art.height - height + above) // 2 - ends * numbered
        name_box = Box((art.width - width) // 2, top, width, height)
        plate = NamePlate(name_box.x - sides, top - ends, art.height - top - height - ends)
        number_box = Box(0, top - ends - above - size // 4, art.width, above + size // 2)
        return _BackDesign(name, name_box, plate if min(plate) > room.x else None, number_box, size)
