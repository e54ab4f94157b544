"""Draws the rows of the editor's table that are in view, and knows where each part of a row lies."""

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from memory_tk.base.language import tr
from memory_tk.base.words import shorten
from memory_tk.gui.kit.images import Images
from memory_tk.gui.kit.lettering import clip
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import shown

from .document import Document
from .rows import needs_name

_FIRST_SHARE = 0.42  # of the width: the second side has the remarks too
_LONGEST_DRAWN = 160


class Cell(NamedTuple):
    row: int
    which: int


class Painter:
    def __init__(
        self, canvas: tk.Canvas, style: Style, document: Document, redraw: Callable[[], None]
    ) -> None:
        self._canvas, self._style, self._document, self._redraw = canvas, style, document, redraw
        self._images = Images(canvas)
        self._in_view: list[tk.PhotoImage] = []
        canvas.bind("<Destroy>", lambda _: self._in_view.clear(), add=True)
        self._gap = style.px(10)
        self._line = style.fonts["TkDefaultFont"].metrics("linespace")
        self._small_line = style.fonts["Small"].metrics("linespace")
        self.row_height = self._line + self._small_line + style.px(8)
        self._thumbnail = self.row_height - style.px(8)
        self.menu_width = style.text_px(30)
        self.least_margin = 0
        self.scrolled = 0  # pixels
        self.typed = ""  # in the current cell

    @property
    def edges(self) -> tuple[int, int, int]:
        """Where the first side begins, where the second begins, and where that ends."""
        digits = self._style.fonts["TkDefaultFont"].measure("0" * len(str(len(self._document.rows))))
        left = max(self.least_margin, self._style.text_px(16) + digits + 3 * self._gap)
        right = self._canvas.winfo_width()
        return left, left + round((right - left) * _FIRST_SHARE), right

    def top_of(self, index: int) -> int:
        return index * self.row_height - self.scrolled

    def draw(self, current: Cell | None, hovered: Cell | None) -> tuple[int, int, int, int] | None:
        """Gives the box for the text of the `current` cell, which it leaves blank, if that is in view."""
        canvas, colours, edges = self._canvas, self._style.palette, self.edges
        canvas.delete("all")
        before, self._in_view = self._in_view, []  # held until now, or Tk would drop those that stay
        first = self.scrolled // self.row_height
        last = min(len(self._document.rows), (self.scrolled + canvas.winfo_height()) // self.row_height)
        box = None
        for index in range(first, last + 1):
            top = self.top_of(index)
            bottom = top + self.row_height
            canvas.create_line(self._gap, bottom, edges[2] - self._gap, bottom, fill=colours.rule)
            self._draw_number(index, top + self.row_height // 2)
            for cell in (Cell(index, 0), Cell(index, 1)):
                left, right = edges[cell.which : cell.which + 2]
                place = self._draw_cell(cell, left + self._gap, right - self.menu_width, cell == current)
                if cell in (current, hovered):
                    self._draw_arrow(
                        right - self.menu_width // 2 - self._style.px(2), top + self.row_height // 2
                    )
                if cell == current:
                    box, ring = place, self._style.px(2)
                    corners = left + ring, top + ring, right - ring, bottom - ring + 1
                    canvas.create_rectangle(corners, outline=colours.accent, width=ring)
        if not self._document.rows:
            self._draw_welcome(edges[2])
        before.clear()
        return box

    def _draw_number(self, index: int, middle: int) -> None:
        colours, side = self._style.palette, self._style.text_px(16)
        left, top = self._gap, middle - side // 2
        if index == len(self._document.rows):
            self._draw_text("+", left + side // 4, middle, side * 2, colours.muted)
            return
        ticked = self._document.rows[index].ticked
        fill, outline = (colours.accent, colours.accent) if ticked else (colours.field, colours.muted)
        self._canvas.create_rectangle(left, top, left + side, top + side, fill=fill, outline=outline)
        if ticked:
            tick = [(left + x * side, top + y * side) for x, y in ((0.2, 0.52), (0.43, 0.75), (0.82, 0.27))]
            self._canvas.create_line(tick, fill=colours.on_accent, width=self._style.text_px(2))
        self._draw_text(str(index + 1), left + side + self._gap, middle, side * 9, colours.muted)

    def _draw_cell(self, cell: Cell, left: int, right: int, is_current: bool) -> tuple[int, int, int, int]:
        document, colours = self._document, self._style.palette
        middle = self.top_of(cell.row) + self.row_height // 2
        side = document.side_at(*cell)
        text, is_row = side.text, cell.row < len(document.rows)
        on_card = side.shows_text and not needs_name(side) and is_row and document.rows[cell.row].ticked
        remark = document.survey.remark(cell.row) if is_row and cell.which else None
        if is_row and cell.which and document.survey.is_twin(cell.row):
            side, text, on_card = document.side_at(cell.row, 0), tr("The same"), False
        if side.picture:
            self._draw_picture(cell, side.picture, left + self._thumbnail // 2, middle)
            left += self._thumbnail + self._gap
        if side.sound:
            self._draw_text("♪", left, middle, self._line * 2, colours.accent, "Heading")
            left += self._line
        if remark:
            two_lines = bool(text) or is_current
            colour = colours.problem if remark.is_problem else colours.muted
            y = middle + (self._line // 2 if two_lines else 0)
            self._draw_text(
                remark.text, left, y, right - left, colour, "Small" if two_lines else "TkDefaultFont"
            )
            middle -= self._small_line // 2 if two_lines else 0
        if text and not is_current:
            self._draw_text(text, left, middle, right - left, colours.ink if on_card else colours.muted)
        elif is_current and self._style.shaper_for(self.typed):  # Tk's text box cannot shape it
            right, end = (left + right) // 2, right
            self._draw_text(self.typed, right + self._gap, middle, end - right - self._gap, colours.ink)
        return left, middle - self._line // 2, right - left, self._line

    def _draw_picture(self, cell: Cell, picture: str, x: int, y: int) -> None:
        colours, size = self._style.palette, self._thumbnail
        slot = (
            cell.row - self.scrolled // self.row_height,
            cell.which,
        )  # so that rows scrolled past stop loading
        if image := self._images.get(slot, picture, size, size, self._redraw, colours.field):
            self._in_view.append(image)
            self._canvas.create_image(x, y, image=image)
        else:
            self._draw_text("?", x, y, size, colours.problem, "Strong")

    def _draw_arrow(self, x: int, y: int) -> None:
        half = self._style.text_px(5)
        points = x - half, y - half // 2, x + half, y - half // 2, x, y + half - half // 3
        self._canvas.create_polygon(points, fill=self._style.palette.muted)

    def _draw_welcome(self, width: int) -> None:
        lines = [
            tr("Type a word, or a pair such as perro = dog, and press Enter."),
            tr("You can also paste a list, or add files, photos and pictures."),
        ]
        middle = (self.row_height + self._canvas.winfo_height()) // 2
        self._canvas.create_text(
            (width // 2, middle),
            text="\n".join(shown(self._style, line) for line in lines),
            fill=self._style.palette.muted,
            font="TkDefaultFont",
            justify="center",
            width=width - 4 * self._gap,
        )

    def _draw_text(
        self, text: str, x: int, y: int, width: int, colour: str, font: str = "TkDefaultFont"
    ) -> None:
        """All text in a row is drawn here: one line, cut to the width, from its left middle."""
        measure, text = self._style.fonts[font].measure, shorten(text, _LONGEST_DRAWN)
        if shaper := self._style.shaper_for(text):
            self._in_view.append(shaper.image(shaper.line(text, self._style.fonts[font], width), colour))
            self._canvas.create_image(x, y, image=self._in_view[-1], anchor="w")
            return
        if (needed := measure(text)) > width:
            text = clip(shorten(text, max(2, len(text) * width // needed + 2)), width, measure)
        self._canvas.create_text(x, y, text=shown(self._style, text), anchor="w", fill=colour, font=font)
