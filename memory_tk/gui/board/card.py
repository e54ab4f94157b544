"""One card on the board: a real button, with a small tag once it is matched."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import cache, partial
from tkinter import ttk
from typing import TYPE_CHECKING, Literal, NamedTuple

from memory_tk.gui.kit import lettering
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import shown

from .card_style import FONT_SIZES, CardStyle, states, style_name

if TYPE_CHECKING:
    from memory_tk.gui.kit.images import Images

_SHORT_WORD = 12  # letters; such a word would rather be small than be broken


class Content(NamedTuple):
    look: str
    lettering: str
    text: str
    picture: str = ""
    caption: bool = False
    tags: tuple[str, ...] = ("",)  # the first for which there is room is shown


class CardButton(ttk.Button):
    content: Content | None = None
    tag: tk.Label | None = None
    image: tk.PhotoImage | None = None  # Tk forgets a picture to which Python holds no reference
    repaint: Callable[[], None]


class _Text(NamedTuple):
    size: int
    lines: str
    whole: bool


class Painter:
    """Puts content on cards of one size."""

    def __init__(
        self, style: Style, cards: CardStyle, images: Callable[[], "Images"], width: int, height: int
    ) -> None:
        self._style, self._cards, self._images = style, cards, images
        self._width, self._height = width, height
        cards.resize(height)
        self._inner_width = max(1, width - 2 * (cards.margin + max(style.px(4), width // 20)))
        self._inner_height = max(1, height - 2 * (cards.margin + max(style.px(2), height // 20)))
        # A caption goes below its picture, or beside it on a card too flat for that.
        self._flat = self._inner_width >= 2.4 * self._inner_height
        self._caption_height = 0 if self._flat else max(style.px(14), self._inner_height // 5)
        beside = self._inner_width - self._inner_height - 4 * style.px(6), self._inner_height * 3 // 4
        self._caption_box = beside if self._flat else (self._inner_width, self._caption_height)
        self._tag_x, self._tag_y = cards.margin + style.px(6), cards.margin + style.px(3)
        self._tag_size = _sizes(style.px(10), min(min(width, height) / 7, style.text_px(14)))[-1]
        self._fit = cache(self._fit_anew)

    def warm_up(self) -> None:
        """Load what the first flips will need."""
        for look in ("first", "miss", "matched"):
            self._cards.prepare(look)
        self._fit("Aa", "First", self._inner_width, self._inner_height)

    def paint(self, card: CardButton, content: Content) -> None:
        card.repaint = partial(self.paint, card, content)
        card.image = self._image(card, content) if content.picture else None
        compound: Literal["text", "top", "left", "image"] = "text"
        if card.image:
            compound = "image" if not content.caption else "left" if self._flat else "top"
            text = self._fit(content.text, content.lettering, *self._caption_box)
            tag = self._tag_beside(card.image, content)
        else:
            text, tag = self._text_and_tag(content)
        self._cards.prepare(content.look)
        card.configure(
            text=content.text if compound == "image" else text.lines,
            image=card.image or "",
            compound=compound,
            style=style_name(content.lettering, text.size),
        )
        card.state(states(content.look))
        self._paint_tag(card, tag, content.look)

    def _text_and_tag(self, content: Content) -> tuple[_Text, str]:
        """The text keeps clear of the tag, below it or beside it. The tag gives way before the text is cut."""
        fit = partial(self._fit, content.text, content.lettering)
        free = fit(self._inner_width, self._inner_height)
        for tag in filter(None, content.tags):
            right, bottom = self._tag_corner(tag)
            boxes = (
                (self._inner_width, self._height - 2 * bottom),
                (self._width - 2 * right, self._inner_height),
            )
            fits = [fit(width, height) for width, height in boxes if min(width, height) > 0]
            good = [text for text in fits if text.whole and 3 * text.size >= 2 * free.size]
            if right <= self._inner_width and (good or (fits and tag == content.tags[-1])):
                return max(good or fits, key=lambda text: (text.whole, text.size)), tag
        return free, content.tags[-1]

    def _tag_beside(self, image: tk.PhotoImage, content: Content) -> str:
        left = 0 if content.caption and self._flat else (self._width - image.width()) // 2
        top = (self._height - image.height() - content.caption * self._caption_height) // 2
        for tag in content.tags:
            right, bottom = self._tag_corner(tag)
            if right <= left + min(image.width() // 4, self._style.px(20)) or (
                bottom <= top and right <= self._inner_width
            ):
                return tag
        return content.tags[-1]

    def _tag_corner(self, tag: str) -> tuple[int, int]:
        right = self._tag_x + self._cards.measure("First", self._tag_size, tag) + self._style.px(2)
        return right, self._tag_y + self._cards.line_height("First", self._tag_size)

    def _paint_tag(self, card: CardButton, tag: str, look: str) -> None:
        if not tag:
            if card.tag:
                card.tag.destroy()
            card.tag = None
            return
        if card.tag is None:
            card.tag = tk.Label(card, name="tag", borderwidth=0, padx=0, pady=0, highlightthickness=0)
            card.tag.bind("<Button-1>", lambda _: card.invoke())
        card.tag.configure(
            text=shown(self._style, tag),
            font=(self._style.family, -self._tag_size, "bold"),
            background=self._cards.tint(look)[0],
            foreground=self._style.palette.ink,
        )
        card.tag.place(x=self._tag_x, y=self._tag_y)

    def _image(self, card: CardButton, content: Content) -> tk.PhotoImage | None:
        width = self._inner_height if content.caption and self._flat else self._inner_width
        height = self._inner_height - content.caption * self._caption_height
        return self._images().get(
            card, content.picture, width, height, lambda: card.repaint() if card.winfo_exists() else None
        )

    def _fit_anew(self, text: str, kind: str, width: int, height: int) -> _Text:
        style = self._style
        # Short words stop at a size that most words reach, so that the board looks even.
        largest = self._inner_width / (7.5 if kind == "Back" else 4.4) * style.card_zoom
        if kind == "Back":
            largest = max(min(largest, height / 4), style.text_px(13))
        smallest = (
            style.px(9) if len(text) <= _SHORT_WORD else min(style.text_px(12), max(style.px(9), height // 3))
        )
        sizes = _sizes(smallest, min(largest, height * 0.8))
        measure, line_height = partial(self._cards.measure, kind), partial(self._cards.line_height, kind)
        size, lines = lettering.fit(text, width, height, sizes, measure, line_height)
        unbroken = " ".join(lines) == text or (len(text) > _SHORT_WORD and not lines[-1].endswith("…"))
        return _Text(size, shown(style, text, lines), unbroken and line_height(size) <= height)


def _sizes(smallest: int, largest: float) -> Sequence[int]:
    readable = [size for size in FONT_SIZES if size >= smallest]
    return [size for size in readable if size <= largest] or readable[:1]
