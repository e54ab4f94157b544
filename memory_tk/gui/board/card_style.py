"""Makes a `ttk.Button` look like a card.

Changing a style or a named font makes Tk lay out every widget again, so all styles are made once: a flip only
gives a button another style (for its font) and another state (for its rounded tile).
"""

import math
import tkinter as tk
from functools import cache
from typing import Any

from memory_tk.gui.kit.palettes import SHADE_STEP, Tint
from memory_tk.gui.kit.style import Style

FONT_SIZES = (9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 24, 27, 30, 34, 38, 43, 48, 54, 62, 72, 84, 98, 116, 136)
LETTERINGS = {"Back": "normal", "First": "bold", "Second": "italic"}
LOOKS = ("back", "first", "second", "miss", "matched", "seat0", "seat1", "seat2", "seat3")
_MIDDLE = 48  # pixels of a tile that ttk repeats across a card
_STATE_BITS = ("selected", "user1", "user2", "user3")


def states(look: str) -> list[str]:
    return [bit if LOOKS.index(look) >> n & 1 else f"!{bit}" for n, bit in enumerate(_STATE_BITS)]


def style_name(lettering: str, size: int) -> str:
    return f"Px{size}.{lettering}.Card.TButton"


class CardStyle:
    def __init__(self, style: Style) -> None:
        self._style = style
        self.margin = style.px(4)  # around each card, for the focus ring
        self._corner = self.margin + style.px(10)
        self._size = 1, 1
        self._painted: set[str] = set()
        self._tiles: dict[tuple[str, bool], tk.PhotoImage] = {}
        self._font_holders: dict[tuple[str, int], tk.Label] = {}

        shades = "/".join([str(255 // SHADE_STEP + 1)] * 3) if style.x11 else ""
        by_state: list[Any] = []
        for look in ("back_hover", *LOOKS):
            state = [*states("back"), "active"] if look == "back_hover" else states(look)
            for focused in (True, False):
                tile = self._tiles[look, focused] = tk.PhotoImage(master=style.root, palette=shades)
                by_state.append((*state, "focus" if focused else "!focus", tile))
        plain = self._tiles["back", False]
        # Each piece of a tile is a call to the display, so a tile is as tall as its card, and is cut only at
        # its sides.
        style.ttk.element_create("Card.tile", "image", plain, *by_state, border=(self._corner, 0), padding=0)
        label: Any = [("Button.label", {"sticky": "nswe"})]
        style.ttk.layout("Card.TButton", [("Card.tile", {"sticky": "nswe", "children": label})])
        style.ttk.configure("Card.TButton", anchor="center", justify="center", space=style.px(2))
        for lettering in LETTERINGS:
            for size in FONT_SIZES:
                style.ttk.configure(style_name(lettering, size), font=self._font(lettering, size))
        self.recolour()

    def recolour(self) -> None:
        colours = self._style.palette
        for lettering, ink in zip(
            LETTERINGS, (colours.back_ink, colours.ink, colours.second_ink), strict=True
        ):
            self._style.ttk.configure(f"{lettering}.Card.TButton", foreground=ink)

    def resize(self, height: int) -> None:
        """Repaint the tiles in use, for cards of this height and in the present colours."""
        self._size = 2 * self._corner + _MIDDLE, height
        painted, self._painted = self._painted | {"back"}, set()
        for look in painted:
            self.prepare(look)

    def tint(self, look: str) -> Tint:
        colours = self._style.palette
        tint: Tint = colours.seats[int(look[-1])] if look.startswith("seat") else getattr(colours, look)
        return tint

    def prepare(self, look: str) -> None:
        """Tiles are painted on first use, to keep them out of the launch."""
        if look not in self._painted:
            self._painted.add(look)
            for focused in (True, False):
                tile = self._tiles[look, focused]
                tile.blank()
                tile.configure(width=self._size[0], height=self._size[1])
                tile.put(self._tile(self.tint(look), focused))

    def measure(self, lettering: str, size: int, text: str) -> int:
        return int(self._style.root.tk.call("font", "measure", self._held_font(lettering, size), text))

    def line_height(self, lettering: str, size: int) -> int:
        return int(
            self._style.root.tk.call("font", "metrics", self._held_font(lettering, size), "-linespace")
        )

    def _font(self, lettering: str, size: int) -> tuple[str, int, str]:
        return self._style.family, -size, LETTERINGS[lettering]

    def _held_font(self, lettering: str, size: int) -> tuple[str, int, str]:
        """Tk loads a font anew for each measurement unless some widget uses it."""
        font = self._font(lettering, size)
        if (lettering, size) not in self._font_holders:
            self._font_holders[lettering, size] = tk.Label(self._style.root, font=font)
        return font

    def _tile(self, tint: Tint, focused: bool) -> bytes:
        """An opaque picture whose corners blend into the table: Tk draws transparency far more slowly."""
        px, corner, colours = self._style.px, self._corner, self._style.palette
        rings = [(corner, colours.focus), (corner - px(3), colours.table)] if focused else []
        rings += [(corner - self.margin, tint[1]), (corner - self.margin - px(2), tint[0])]
        quarter = _quarter(corner, colours.table, tuple(rings))
        width, height = self._size
        rows = [b"".join([*row[:-1], row[-1] * _MIDDLE, *row[-2::-1]]) for row in quarter]
        pixels = b"".join([rows[min(y, height - 1 - y, corner)] for y in range(height)])
        return b"P6 %d %d 255\n%b" % (width, height, pixels)


@cache
def _quarter(corner: int, table: str, rings: tuple[tuple[int, str], ...]) -> list[list[bytes]]:
    """The pixels of a top left corner, with one more row and column for the straight edges."""
    layers = [(radius, bytes.fromhex(colour[1:])) for radius, colour in rings]

    @cache
    def pixel(distance: float) -> bytes:
        colour = bytes.fromhex(table[1:])
        for radius, paint in layers:
            cover = radius - distance + 0.5
            if cover >= 1:
                colour = paint
            elif cover > 0:
                colour = bytes(
                    round(old + (new - old) * cover) for old, new in zip(colour, paint, strict=True)
                )
        return bytes(round(part / SHADE_STEP) * SHADE_STEP for part in colour)

    offsets = [max(0, corner - n - 0.5) for n in range(corner + 1)]
    return [[pixel(math.hypot(x, y)) for x in offsets] for y in offsets]
