"""What is laid over the cards: a hint's arrow, the ring of a resting pointer, and the frame that switches move.

Each is a shape in black and yellow, so that it shows on any colour and rests on none.
"""

import tkinter as tk

from memory_tk.views.window.widgets.style import Style

from .artwork import CardArtwork, tint
from .card_button import CardButton
from .content import BACKS
from .layout import Box

MARK_TAG = "CardMark"  # a click on one is a click on what lies below
_YELLOW, _BLACK = "#ffd200", "#000000"
_ARROW = ((0.34, 0.06), (0.66, 0.06), (0.66, 0.46), (0.92, 0.46), (0.5, 0.94), (0.08, 0.46), (0.34, 0.46))


class _Patch(tk.Canvas):
    """A square to draw on: in place of a back's pattern, and in the corner of anything that has to stay legible."""

    def __init__(self, style: Style, name: str) -> None:
        super().__init__(style.root, name=name, highlightthickness=0, takefocus=False)
        self.bindtags((MARK_TAG, ".", "all"))
        self._style = style

    def hide(self) -> None:
        self.place_forget()

    def _lay_on(self, widget: tk.Widget, width: int, height: int) -> Box:
        """Gives the square."""
        colours, shorter = self._style.palette, min(width, height)
        is_back = isinstance(widget, CardButton) and widget.look in BACKS
        if is_back:
            across, down = CardArtwork(colours, width, height, self._style.density).within_trim[2:]
            side = min(shorter * 3 // 5, across, down)
            self.place(in_=widget, relx=0.5, rely=0.5, x=0, y=0, anchor="center", width=across, height=down)
        else:
            inset = min(shorter // 8, self._style.px(12))
            side = across = down = min(shorter - 2 * inset, max(shorter * 3 // 10, self._style.px(30)))
            self.place(in_=widget, relx=1, rely=0, x=-inset, y=inset, anchor="ne", width=side, height=side)
        if isinstance(widget, CardButton):
            ground = tint(colours, widget.look)[0]
        else:
            ground = colours.accent if "Accent" in widget["style"] else colours.field
        self.configure(background=ground)
        self.delete("all")
        tk.Misc.lift(self)
        return Box((across - side) // 2, (down - side) // 2, side, side)


class HintArrow(_Patch):
    """The arrow on the card that a hint points out."""

    def __init__(self, style: Style) -> None:
        super().__init__(style, "hint_arrow")

    def show(self, card: CardButton, slot: Box) -> None:
        left, top, side, _ = self._lay_on(card, slot.width, slot.height)
        points = [(left + x * side, top + y * side) for x, y in _ARROW]
        self.create_polygon(points, fill=_YELLOW, outline=_BLACK, width=max(2, side // 30), joinstyle="round")


class DwellRing(_Patch):
    """The ring that fills while the pointer rests."""

    def __init__(self, style: Style) -> None:
        super().__init__(style, "dwell_ring")

    def show(self, widget: tk.Widget, share: float) -> None:
        left, top, side, _ = self._lay_on(widget, widget.winfo_width(), widget.winfo_height())
        pen = max(4, side // 6)
        edge = pen / 2 + 3
        bounds = left + edge, top + edge, left + side - edge, top + side - edge
        self.create_oval(bounds, outline="#ffffff", width=pen + 4)
        self.create_oval(bounds, outline=_BLACK, width=pen + 2)
        self.create_arc(bounds, start=90, extent=-359.9 * share, style="arc", outline=_YELLOW, width=pen - 2)


class ScanFrame:
    """The thick frame around the row, card or button that a press would pick. It is four strips, and hides nothing."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._strips = [
            tk.Frame(style.root, name=f"scan_{layer}{side}", background=colour)
            for layer, colour in enumerate((_BLACK, _YELLOW))
            for side in ("top", "bottom", "left", "right")
        ]
        for strip in self._strips:
            strip.bindtags((MARK_TAG, ".", "all"))

    def show(self, widget: tk.Widget, box: Box | None = None) -> None:
        """Around that part of the widget, or all of it."""
        px, whole = self._style.px, float(box is None)
        x, y, width, height = box or Box(0, 0, 0, 0)
        thick = max(px(10), min(px(22), min(width, height) // 9)) if box else px(10)
        for at, strip in enumerate(self._strips):
            inset = px(2) * (at // 4)
            out, pen, far = (thick // 3 if box else thick) - inset, thick - 2 * inset, at % 2
            if at % 4 < 2:
                place = {"x": x - out, "width": width + 2 * out, "relwidth": whole, "height": pen}
                place |= {"y": y + height + out - pen if far else y - out, "rely": whole * far}
            else:
                place = {"y": y - out, "height": height + 2 * out, "relheight": whole, "width": pen}
                place |= {"x": x + width + out - pen if far else x - out, "relx": whole * far}
            strip.place(place, in_=widget, bordermode="outside")
            strip.lift()

    def hide(self) -> None:
        for strip in self._strips:
            strip.place_forget()
