"""Fonts, scale and the look of what the first screen shows. `controls.py` dresses the rest."""

import tkinter as tk
from collections.abc import Callable
from functools import cached_property
from tkinter import font, ttk
from typing import TYPE_CHECKING, Any, Literal

from memory_tk.base.scripts import needs_shaping
from memory_tk.game.settings import Settings

from .palettes import PALETTES, SHADE_STEP
from .plates import Plate, Plates

if TYPE_CHECKING:
    from .shaper import Shaper

_POINTS = 11
_PIXELS_A_POINT = 96 / 72  # on a usual screen
_TALLEST_DIALOG = 440  # pixels, at its smallest usable height
_Fonts = dict[str, tuple[float, Literal["normal", "bold"]]]
_OF_CONTROLS: _Fonts = {
    "TkDefaultFont": (1.0, "normal"),
    "TkTextFont": (1.0, "normal"),
    "Small": (0.9, "normal"),
    "Strong": (1.0, "bold"),
    "Heading": (1.2, "bold"),
}
_OF_MENUS: _Fonts = {"Menu": (1.0, "normal")}
_OF_THE_STATUS: _Fonts = {"Status": (1.25, "normal"), "Action": (1.1, "bold")}
_OF_THE_END: _Fonts = {
    "Title": (1.9, "bold"),
    "Sentence": (1.1, "normal"),
    "Row": (1.0, "normal"),
    "StrongRow": (1.0, "bold"),
}


class Style:
    def __init__(self, root: tk.Tk, settings: Settings) -> None:
        self.root = root
        self.ttk = ttk.Style(root)
        self.x11 = root.tk.call("tk", "windowingsystem") == "x11"
        self.aqua = root.tk.call("tk", "windowingsystem") == "aqua"
        self.family = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        self.fonts = {
            name: font.Font(root, name=name, exists=name.startswith("Tk"))
            for name in _OF_CONTROLS | _OF_MENUS | _OF_THE_STATUS | _OF_THE_END
        }
        self.palette = PALETTES[settings.appearance]
        self.card_zoom = 1.0  # the text-size setting
        self.zoom = 1.0  # the same, as far as the screen has room for controls of that size
        self.end_zoom = 1.0
        self._zooms: dict[str, float] = {}
        self._dressers: list[Callable[[Style], None]] = []
        self._zoom_fonts(_OF_CONTROLS, 1)
        # Tk drops a font or a colour that no widget uses, and every new picture asks the display for these two.
        tk.Label(root, name="holder", font="TkDefaultFont", foreground="black", background="white")
        self.density = self._measure_density()  # 2 on a screen of 192 dots an inch
        self.ttk.theme_use("clam")  # unlike the native themes, it takes our colours
        self.plates = Plates(self.ttk, "/".join([str(255 // SHADE_STEP + 1)] * 3) if self.x11 else "")
        root.option_add("*tearOff", False)
        self.apply(settings)
        self.follow_room(1, large=False)
        self.lay_buttons_on("resting")

    def px(self, usual_pixels: float) -> int:
        return round(usual_pixels * self.density)

    def text_px(self, usual_pixels: float) -> int:
        """A length that grows with the text size too."""
        return self.px(usual_pixels * self.zoom)

    @property
    def menu_font(self) -> str:
        return "TkDefaultFont" if self.card_zoom == self.zoom else "Menu"  # each font takes time to load

    def shaper_for(self, text: str) -> "Shaper | None":
        """None if Tk is to draw the text: because it can, or because the system has no Pango."""
        return self._shaper if self.x11 and needs_shaping(text) else None

    @cached_property
    def _shaper(self) -> "Shaper | None":
        from . import shaper

        return shaper.load(self.root, self.family)

    def apply(self, settings: Settings) -> None:
        self.palette, self.card_zoom = PALETTES[settings.appearance], settings.text_size / 100
        self.zoom = min(self.card_zoom, max(1, self.root.winfo_screenheight() / self.px(_TALLEST_DIALOG)))
        self._zoom_fonts(_OF_CONTROLS, self.zoom)
        self._zoom_fonts(_OF_MENUS, self.card_zoom)
        if not self.aqua:
            self.root.option_add("*Menu.font", self.menu_font)
        self._dress_first_screen()
        for dress in self._dressers:
            dress(self)

    def follow_room(self, room: float, *, large: bool) -> None:
        """In a window `room` times the usual size, what is read from afar grows too."""
        status = max(self.card_zoom * 1.15, room * 1.7) if large else max(self.card_zoom, room)
        self.end_zoom = max(self.zoom, room)
        self._zoom_fonts(_OF_THE_STATUS, status)
        self._zoom_fonts(_OF_THE_END, self.end_zoom)

    def dress(self, dresser: Callable[["Style"], None]) -> None:
        """Call it now, unless that was done before, and again whenever the appearance changes."""
        if dresser not in self._dressers:
            self._dressers.append(dresser)
            dresser(self)

    def colour_menu(self, menu: tk.Menu, *, bar: bool = False) -> None:
        if self.aqua:
            return
        colours = self.palette
        menu.configure(
            font=self.menu_font,
            background=colours.table if bar else colours.field,
            foreground=colours.ink,
            activebackground=colours.menu_row,
            activeforeground=colours.ink,
            selectcolor=colours.ink,
            disabledforeground=colours.faint if bar else colours.muted,
            relief="flat" if bar else "raised",
            borderwidth=0 if bar else self.px(1),
            activeborderwidth=self.px(4) - 4,
        )

    def button_plate(self, ground: str) -> Plate:
        return Plate(ground, self.px(7), self.palette.field, ((self.px(1), self.palette.edge),))

    def lay_buttons_on(self, element: str, prefix: str = "") -> None:
        label: Any = "Button.label", {"sticky": "nswe"}
        arrow: Any = "Menubutton.indicator", {"side": "right"}
        for name, parts in (("TButton", [label]), ("TMenubutton", [arrow, label])):
            padding = "Button.padding", {"sticky": "nswe", "children": parts}
            layout: Any = [(element, {"sticky": "nswe", "children": [padding]})]
            self.ttk.layout(prefix + name, layout)

    def _measure_density(self) -> float:
        """On X11 the desktop's scale reaches fonts but not `tk scaling`. An em space is as wide in every font."""
        em = self.fonts["TkDefaultFont"].measure("\N{EM SPACE}")
        density = max(1, round(4 * em / (_POINTS * _PIXELS_A_POINT)) / 4)
        if self.x11 and density * _PIXELS_A_POINT > 1.1 * self.root.tk.call("tk", "scaling"):
            self.root.tk.call(
                "tk", "scaling", density * _PIXELS_A_POINT
            )  # or sizes in pixels would be scaled too
        return density

    def _zoom_fonts(self, fonts: _Fonts, zoom: float) -> None:
        # A point is one pixel on macOS, which Tk makes up for itself from version 9.
        points = _POINTS * zoom * (_PIXELS_A_POINT if self.aqua and tk.TkVersion < 9 else 1)
        for name, (ratio, weight) in fonts.items():
            if self._zooms.get(name) != zoom:  # any change to a font makes Tk lay out every widget again
                self._zooms[name] = zoom
                self.fonts[name].configure(family=self.family, size=round(points * ratio), weight=weight)

    def _dress_first_screen(self) -> None:
        colours, px, configure = self.palette, self.px, self.ttk.configure
        self.root.configure(background=colours.table)
        configure(".", background=colours.table, foreground=colours.ink, arrowcolor=colours.ink)
        self.ttk.map(".", background=[], foreground=[("disabled", colours.faint)])
        self.plates.paint("resting", {"": self.button_plate(colours.table)})
        for name in ("TButton", "TMenubutton"):
            self.ttk.map(name, background=[], arrowcolor=[("disabled", colours.faint)])
        configure("TButton", padding=(px(12), px(6)), width=0)
        configure(
            "TMenubutton",
            padding=(px(11), px(6), px(5), px(6)),
            width=0,
            arrowsize=self.text_px(4),
            arrowpadding=px(5),
        )
        configure("Quiet.TLabel", foreground=colours.muted)
