"""The drawings of the cards: their backs, their edges, a tick and a loudspeaker. Needs no Tk.

No look differs from another in colour alone. A card that is in play stands on a lip, and a matched one lies flat;
a pick has a thick edge, a miss a broken one, and the right answer a double one.
"""

import math
from typing import NamedTuple

from memory_tk.views.window.widgets.palettes import Palette, Tint
from memory_tk.views.window.widgets.raster import MirroredRaster, Polygon, blend, coverage

from .content import BACKS, SEATS, CardLook
from .layout import Box

WIDEST_CORNER, FRONT_MIDDLE = 20, 48  # usual pixels; ttk repeats the middle of a front across its card


def _wave(inner: float, outer: float) -> Polygon:
    arc = [(math.cos(step / 14), math.sin(step / 14)) for step in range(-11, 12)]
    return tuple((0.45 + r * x, 0.5 + r * y) for r, way in ((inner, 1), (outer, -1)) for x, y in arc[::way])


TICK = (((0.06, 0.55), (0.2, 0.41), (0.39, 0.6), (0.81, 0.16), (0.95, 0.3), (0.39, 0.88)),)
LOUDSPEAKER = (
    ((0.08, 0.37), (0.26, 0.37), (0.5, 0.16), (0.5, 0.84), (0.26, 0.63), (0.08, 0.63)),
    _wave(0.2, 0.27),
    _wave(0.39, 0.46),
)


class NamePlate(NamedTuple):
    """The plate behind the theme's name on a back, as its distances from the card's sides, top and bottom."""

    side: int
    top: int
    bottom: int


def tint(colours: Palette, look: CardLook) -> Tint:
    return {
        CardLook.BACK: colours.back,
        CardLook.SECOND_BACK: colours.second_back,
        CardLook.FIRST: (colours.first[0], colours.edge),
        CardLook.SECOND: (colours.second[0], colours.edge),
        CardLook.FIRST_PICKED: colours.first,
        CardLook.SECOND_PICKED: colours.second,
        CardLook.CHOSEN: colours.chosen,
        CardLook.MISS: colours.miss,
        CardLook.ANSWER: colours.answer,
        CardLook.MATCHED: colours.matched,
        CardLook.FINISHED: colours.matched,
        **dict(zip(SEATS, colours.seats, strict=True)),
        CardLook.CLEARED: (colours.table, blend(colours.table, colours.edge, 0.2)),
    }[look]


def pattern_colour(colours: Palette, look: CardLook, *, lit: bool) -> str:
    return blend(
        tint(colours, look)[0], colours.back_ink, (0.11 if look is CardLook.BACK else 0.17) + 0.05 * lit
    )


class CardArtwork:
    """The drawings for cards of one size. A small card spends less of itself on its edges."""

    def __init__(self, colours: Palette, width: int, height: int, density: float) -> None:
        self.colours, self.width, self.height = colours, width, height
        self._density = density
        self._middle = 4 * round(FRONT_MIDDLE / 4 * density)
        self._margin = self._share(1 / 24, 2, 6)  # around the card, for the focus ring
        self._radius = self._share(1 / 9, 4, 14)
        self._line = self._share(1 / 70, 1, 2)
        self._thick = self._share(1 / 18, 2, 5)
        self.front = self.within(self._margin + self._thick + self._share(1 / 50, 0, 10))  # room for content
        self._frame = self._margin + self._share(1 / 26, 2, 9)
        self.back = self.within(self._frame + self._line + 1)
        self.within_trim = self.within(self._frame + self._line + self._radius // 4)  # clear of its corners

    def within(self, inset: int) -> Box:
        return Box(inset, inset, max(1, self.width - 2 * inset), max(1, self.height - 2 * inset))

    def tile_width(self, look: CardLook) -> int:
        corners = 2 * round(WIDEST_CORNER * self._density)
        return corners + (max(2, (self.width - corners) // 2 * 2) if look in BACKS else self._middle)

    def tile(self, look: CardLook, plate: NamePlate | None, *, focused: bool, lit: bool = False) -> bytes:
        sheet = MirroredRaster(self.tile_width(look), self.height, self.colours.table)
        if focused:
            self._round(sheet, 0, self.colours.focus)
            self._round(sheet, max(2, self._margin * 3 // 5), self.colours.table)
        if look in BACKS:
            self._back(sheet, look, plate, lit)
        else:
            self._front(sheet, look, self.tile_width(look), self._middle)
        return sheet.picture()

    def _share(self, share: float, least: int, most: int) -> int:
        return round(
            max(least * self._density, min(most * self._density, share * min(self.width, self.height)))
        )

    def _round(self, sheet: MirroredRaster, inset: int, colour: str, lip: int = 0) -> None:
        sheet.fill(inset, inset, inset + lip, self._radius + self._margin - inset, colour)

    def _back(self, sheet: MirroredRaster, look: CardLook, plate: NamePlate | None, lit: bool) -> None:
        fill, edge = tint(self.colours, look)
        thread = pattern_colour(self.colours, look, lit=lit)
        trim = blend(fill, self.colours.back_ink, 1 if lit else 0.6)
        period, line = 2 * self._share(1 / 17, 5 if look is CardLook.BACK else 8, 14), self._line

        def lattice(x: int, y: int) -> str:
            return blend(fill, thread, coverage(0.45 * line - abs(x - y) * 0.7 + 0.2))

        def spots(x: int, y: int) -> str:
            nearest = min(math.hypot(x + 0.5 - at, y + 0.5 - at) for at in (0, period / 2))
            return blend(fill, thread, coverage(period / 5 - nearest))

        self._round(sheet, self._margin, edge)
        self._round(sheet, self._margin + 1, fill, lip=line)
        radius = max(2 * line, self._radius + self._margin - self._frame)
        sheet.fill(self._frame, self._frame, self._frame, radius, trim)
        sheet.weave(self._frame + line, radius - line, period, lattice if look is CardLook.BACK else spots)
        if plate:
            radius, rim = self._share(1 / 8, 6, 28), round(self._density)
            sheet.fill(*plate, radius, trim)
            sheet.fill(plate.side + rim, plate.top + rim, plate.bottom + rim, radius - rim, fill)

    def _front(self, sheet: MirroredRaster, look: CardLook, width: int, middle: int) -> None:
        (fill, edge), margin, thick = tint(self.colours, look), self._margin, self._thick
        self._round(sheet, margin, edge)
        if look in (CardLook.FIRST, CardLook.SECOND):
            self._round(sheet, margin + round(self._density), fill, lip=self._line)
        elif look in (CardLook.FIRST_PICKED, CardLook.SECOND_PICKED, CardLook.CHOSEN):
            self._round(sheet, margin + thick, fill)
        elif look is CardLook.ANSWER:
            self._round(sheet, margin + thick - 1, fill)
            self._round(sheet, margin + thick - 1 + self._line, edge)
            self._round(sheet, margin + thick - 1 + 2 * self._line, fill)
        elif look is CardLook.MISS:
            self._break_edge(sheet, fill, width, middle // (2 if thick > 3 * self._density else 4))
            self._round(sheet, margin + thick, fill)
        else:
            self._round(sheet, margin + self._line, fill)

    def _break_edge(self, sheet: MirroredRaster, fill: str, width: int, period: int) -> None:
        corner, gap = self._margin + self._radius, period // 3
        straight = self.height - 2 * corner
        for y in range(corner + (straight - gap) % period // 2, self.height - corner - gap + 1, period):
            sheet.fill(self._margin, y, self.height - y - gap, 0, fill)
        # Each fill reaches the middle, so the gaps of the top and bottom edges are painted from the outside in.
        edge = tint(self.colours, CardLook.MISS)[1]
        for x in reversed(range((width - period - gap) // 2, corner, -period)):
            sheet.fill(x, self._margin, self._margin, 0, fill)
            sheet.fill(x + gap, self._margin, self._margin, 0, edge)
