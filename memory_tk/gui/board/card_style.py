"""Makes a `ttk.Button` look like a card.

Changing a style or a named font makes Tk lay out every widget again, so all styles are made once: a flip only
gives a button another style (for its font) and another state (for its tile).
"""

import tkinter as tk
from typing import Any

from memory_tk.gui.kit.palettes import SHADE_STEP
from memory_tk.gui.kit.style import Style

from .artwork import WIDEST_CORNER, Artwork, Plate
from .content import BACKS, SEATS, Lettering, Look
from .layout import Box

FONT_SIZES = (9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 24, 27, 30, 34, 38, 43, 48, 54, 62, 72, 84, 98, 116, 136)
_STATE_BITS = ("selected", "user1", "user2", "user3")
RINGLESS = "readonly"  # the state of a card that got the focus by mouse: its ring would look like a pick
STATES = {
    look: [bit if number >> n & 1 else f"!{bit}" for n, bit in enumerate(_STATE_BITS)]
    for number, look in enumerate(Look)
}
_SAME_TILE = {Look.FINISHED: Look.MATCHED}

Font = tuple[str, int, str]


def style_name(lettering: Lettering, size: int) -> str:
    return f"Px{size}.{lettering.name}.Card.TButton"


class CardStyle:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._shades = "/".join([str(255 // SHADE_STEP + 1)] * 3) if style.x11 else ""
        self._painted: dict[tuple[Look, bool], tuple[Artwork, Plate | None]] = {}
        self._tiles: dict[tuple[Look, bool, bool], tk.PhotoImage] = {}
        self._on_badge: dict[Look, tuple[tk.PhotoImage | None, Box]] = {}
        self._font_holders: dict[Font, tk.Label] = {}
        self.blank = self.image()

        by_state: list[Any] = []
        for look, lit in [*((look, True) for look in BACKS), *((look, False) for look in Look)]:
            for focused in (True, False):
                key = _SAME_TILE.get(look, look), lit, focused
                tile = self._tiles[key] = self._tiles.get(key) or self.image()
                by_state.append(
                    (*STATES[look], *["active"] * lit, *("focus", f"!{RINGLESS}") * focused, tile)
                )
        # Each piece of a tile is a call to the display, so a tile is as tall as its card, and is cut only at
        # its sides.
        border = style.px(WIDEST_CORNER), 0
        style.ttk.element_create("Card.tile", "image", self.blank, *by_state, border=border, padding=0)
        # A badge is part of the style and no widget, since a board may need 144 of them at once.
        self._badges = {look: self.image() for look in (Look.MATCHED, *SEATS)}
        badges: list[Any] = [(*STATES[look], badge) for look, badge in self._badges.items()]
        style.ttk.element_create("Card.badge", "image", self.blank, *badges, sticky="nw")
        label: Any = [("Button.label", {"sticky": "nswe"})]
        padded: Any = [
            ("Card.badge", {"sticky": "nswe"}),
            ("Button.padding", {"sticky": "nswe", "children": label}),
        ]
        style.ttk.layout("Card.TButton", [("Card.tile", {"sticky": "nswe", "children": padded})])
        style.ttk.configure(
            "Card.TButton", anchor="center", justify="center", space=style.px(2), shiftrelief=0
        )
        for lettering in Lettering:
            for size in FONT_SIZES:
                name, font = style_name(lettering, size), self.font(lettering, size)
                style.root.tk.call("ttk::style", "configure", name, "-font", font)
        self.recolour()

    def recolour(self) -> None:
        for lettering in Lettering:
            self._style.ttk.configure(f"{lettering.name}.Card.TButton", foreground=self.ink(lettering))

    def ink(self, lettering: Lettering) -> str:
        colours = self._style.palette
        return {Lettering.FIRST: colours.ink, Lettering.SECOND: colours.second_ink}.get(
            lettering, colours.back_ink
        )

    def image(self, data: bytes = b"") -> tk.PhotoImage:
        return tk.PhotoImage(master=self._style.root, palette=self._shades, data=data)

    def prepare(self, art: Artwork, look: Look, plate: Plate | None = None, *, lit: bool = False) -> None:
        """Tiles are painted on first use, to keep them out of the launch and of a resize."""
        look = _SAME_TILE.get(look, look)
        if self._painted.get((look, lit)) != (art, plate):
            self._painted[look, lit] = art, plate
            for focused in (True, False):
                tile, picture = (
                    self._tiles[look, lit, focused],
                    art.tile(look, plate, focused=focused, lit=lit),
                )
                tile.configure(width=art.tile_width(look), height=art.height)
                tile.put(picture)  # the option `data` would send it to the display twice

    def set_badge(self, look: Look, image: tk.PhotoImage | None, box: Box) -> None:
        """Every card of that look bears it from the next time that it is drawn."""
        if self._on_badge.get(look) != (image, box):
            self._on_badge[look], badge = (image, box), self._badges[look]
            badge.blank()
            badge.configure(width=box.x + box.width, height=box.y + box.height)
            if image:
                badge.tk.call(badge, "copy", image, "-to", box.x, box.y)

    def font(self, lettering: Lettering, size: int) -> Font:
        return self._style.family, -size, lettering.value

    def measure(self, lettering: Lettering, size: int, text: str) -> int:
        return int(self._style.root.tk.call("font", "measure", self._held_font(lettering, size), text))

    def line_height(self, lettering: Lettering, size: int) -> int:
        font = self._held_font(lettering, size)
        return int(self._style.root.tk.call("font", "metrics", font, "-linespace"))

    def _held_font(self, lettering: Lettering, size: int) -> Font:
        """Tk loads a font anew for each measurement unless some widget uses it."""
        font = self.font(lettering, size)
        if font not in self._font_holders:
            self._font_holders[font] = tk.Label(self._style.root, font=font)
        return font
