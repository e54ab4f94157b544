"""Fonts, scale and the colours of every widget but the cards."""

import tkinter as tk
from tkinter import font, ttk
from typing import Any, Literal

from memory_tk.game.settings import Settings

from .palettes import PALETTES

SEAT_MARKS = "●■▲◆"
_POINTS = 11
_PIXELS_A_POINT = 96 / 72  # on a usual screen
_TALLEST_DIALOG = 440  # pixels, at its smallest usable height
_FONTS: dict[str, tuple[float, Literal["normal", "bold"]]] = {
    "TkDefaultFont": (1.0, "normal"),
    "TkTextFont": (1.0, "normal"),
    "Small": (0.9, "normal"),
    "Strong": (1.0, "bold"),
    "Status": (1.15, "normal"),
    "Heading": (1.2, "bold"),
}


class Style:
    def __init__(self, root: tk.Tk, settings: Settings) -> None:
        self.root = root
        self.ttk = ttk.Style(root)
        self.x11 = root.tk.call("tk", "windowingsystem") == "x11"
        self.aqua = root.tk.call("tk", "windowingsystem") == "aqua"
        self.family = str(root.tk.call("font", "configure", "TkDefaultFont", "-family"))
        self.fonts = {name: font.Font(root, name=name, exists=name.startswith("Tk")) for name in _FONTS}
        self.palette = PALETTES[settings.appearance]
        self.card_zoom = 1.0  # the text-size setting
        self.zoom = 1.0  # the same, as far as the screen has room for controls of that size
        self._zoom_fonts(1)
        self.density = self._measure_density()  # 2 on a screen of 192 dots an inch
        self.ttk.theme_use("clam")  # unlike the native themes, it takes our colours
        root.option_add("*tearOff", False)
        if not self.aqua:
            root.option_add("*Menu.font", "TkDefaultFont")
        self.apply(settings)

    def px(self, usual_pixels: float) -> int:
        return round(usual_pixels * self.density)

    def text_px(self, usual_pixels: float) -> int:
        """A length that grows with the text size too."""
        return self.px(usual_pixels * self.zoom)

    def apply(self, settings: Settings) -> None:
        self.palette, self.card_zoom = PALETTES[settings.appearance], settings.text_size / 100
        self._zoom_fonts(
            min(self.card_zoom, max(1, self.root.winfo_screenheight() / self.px(_TALLEST_DIALOG)))
        )
        self._colour_themed_widgets()
        self._colour_classic_widgets()

    def _measure_density(self) -> float:
        """On X11 the desktop's scale reaches fonts but not `tk scaling`. An em space is as wide in every font."""
        em = self.fonts["TkDefaultFont"].measure("\N{EM SPACE}")
        density = max(1, round(4 * em / (_POINTS * _PIXELS_A_POINT)) / 4)
        if self.x11 and density * _PIXELS_A_POINT > 1.1 * self.root.tk.call("tk", "scaling"):
            self.root.tk.call(
                "tk", "scaling", density * _PIXELS_A_POINT
            )  # or sizes in pixels would be scaled too
        return density

    def _zoom_fonts(self, zoom: float) -> None:
        self.zoom = zoom
        # A point is one pixel on macOS, which Tk makes up for itself from version 9.
        points = _POINTS * zoom * (_PIXELS_A_POINT if self.aqua and tk.TkVersion < 9 else 1)
        for name, (ratio, weight) in _FONTS.items():
            self.fonts[name].configure(family=self.family, size=round(points * ratio), weight=weight)

    def colour_menu(self, menu: tk.Menu, *, bar: bool = False) -> None:
        if self.aqua:
            return
        colours = self.palette
        menu.configure(
            background=colours.table if bar else colours.field,
            foreground=colours.ink,
            activebackground=colours.menu_row,
            activeforeground=colours.ink,
            selectcolor=colours.ink,
            disabledforeground=colours.muted,
            relief="flat" if bar else "raised",
            borderwidth=0 if bar else 1,
            activeborderwidth=self.px(4) - 4,
        )

    def _colour_themed_widgets(self) -> None:
        colours, px = self.palette, self.px
        configure, vary = self.ttk.configure, self.ttk.map

        def flat(colour: str) -> dict[str, str]:
            return dict.fromkeys(("background", "lightcolor", "darkcolor"), colour)

        def vary_flat(name: str, *states: tuple[str, str]) -> None:
            vary(
                name,
                background=states,
                lightcolor=states,
                darkcolor=states,
                bordercolor=[("focus", colours.focus)],
            )

        configure(
            ".",
            **flat(colours.table),
            foreground=colours.ink,
            bordercolor=colours.edge,
            fieldbackground=colours.field,
            troughcolor=colours.table,
            arrowcolor=colours.ink,
            arrowsize=self.text_px(14),
            insertcolor=colours.ink,
            focuscolor=colours.focus,
            focusthickness=px(2),
            selectbackground=colours.accent,
            selectforeground=colours.on_accent,
        )
        vary(
            ".",
            background=[],
            foreground=[("disabled", colours.muted)],
            selectbackground=[],
            selectforeground=[],
        )
        for name in ("TButton", "TMenubutton", "TCombobox", "TScrollbar", "Heading"):
            configure(name, **flat(colours.field))
            vary_flat(name, ("disabled", colours.table), ("active", colours.hover), ("focus", colours.hover))
        configure("TButton", padding=(px(10), px(4)), width=0)
        configure(
            "TMenubutton", padding=(px(8), px(4)), width=0, arrowsize=self.text_px(4), arrowpadding=px(6)
        )
        configure("Accent.TButton", **flat(colours.accent), foreground=colours.on_accent, font="Strong")
        configure("Accent.TButton", focuscolor=colours.on_accent)
        vary_flat("Accent.TButton", ("disabled", colours.table), ("!disabled", colours.accent))
        for name in ("TEntry", "TCombobox"):
            configure(name, padding=px(4), lightcolor=colours.field)
            ring = [("focus", colours.focus)]
            vary(name, bordercolor=ring, lightcolor=ring, fieldbackground=[("disabled", colours.table)])
        configure("Wide.TCombobox", postoffset=(0, 0, self.text_px(90), 0))
        vary("TCombobox", foreground=[("disabled", colours.muted)])
        configure("TNotebook.Tab", **flat(colours.field), padding=(px(12), px(4)))
        vary("TNotebook.Tab", background=[("selected", colours.table)], lightcolor=[], padding=[])
        vary("TNotebook.Tab", font=[("selected", "Strong")])
        configure("Treeview", background=colours.field, rowheight=self.text_px(24))
        vary(
            "Treeview",
            background=[("selected", colours.accent)],
            foreground=[("selected", colours.on_accent)],
        )
        vary("Treeview", bordercolor=[("focus", colours.focus)])
        configure("Heading", font="Strong", relief="flat")
        configure("Muted.TLabel", foreground=colours.muted, font="Small")
        configure("Deal.TLabel", foreground=colours.muted)
        configure("Problem.TLabel", foreground=colours.problem)
        for seat, (fill, edge) in enumerate(colours.seats):
            chip: dict[str, Any] = {
                "lightcolor": edge,
                "darkcolor": edge,
                "bordercolor": edge,
                "relief": "solid",
                "borderwidth": 2,
            }
            configure(f"Seat{seat}.TLabel", background=fill, padding=(px(10), px(4)), font="Strong", **chip)
            vary(
                f"Seat{seat}.TLabel",
                background=[("selected", edge)],
                foreground=[("selected", colours.field)],
            )

    def _colour_classic_widgets(self) -> None:
        colours = self.palette
        self.root.configure(background=colours.table)
        options = {"*Toplevel.background": colours.table, "*Canvas.background": colours.table}
        for widget in ("Text", "Listbox", "TkFDialog*Menu", "TkChooseDir*Menu"):
            options |= {
                f"*{widget}.background": colours.field,
                f"*{widget}.foreground": colours.ink,
                f"*{widget}.selectBackground": colours.accent,
                f"*{widget}.selectForeground": colours.on_accent,
                f"*{widget}.insertBackground": colours.ink,
                f"*{widget}.highlightBackground": colours.edge,
                f"*{widget}.highlightColor": colours.focus,
            }
        for pattern, colour in options.items():
            self.root.option_add(pattern, colour)
