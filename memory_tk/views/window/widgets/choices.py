"""Controls that show all their choices at once: a row of segments, and a grid of picture tiles."""

import tkinter as tk
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from tkinter import ttk
from typing import Any, NamedTuple, TypeVar

from .basic import FlowRow, Paragraph, drawable
from .images import ScaledImages
from .style import RoundedBox, Style
from .text_fitting import wrap

_T = TypeVar("_T")
_ARROWS = {"<Left>": (-1, 0), "<Right>": (1, 0), "<Up>": (0, -1), "<Down>": (0, 1)}


def style_choices(style: Style) -> None:
    """Only dialogs have these controls, so each calls this as it is built."""
    colours, px = style.palette, style.px
    plain = RoundedBox(colours.table, px(7), colours.field, ((px(1), colours.edge),))
    chosen, ring = plain._replace(fill=colours.accent, rings=()), (px(2), colours.focus)
    segment = {
        "selected focus": chosen._replace(rings=(ring, (px(2), colours.on_accent))),
        "selected": chosen,
        "focus": plain._replace(fill=colours.hover, rings=(ring,)),
        "active": plain._replace(fill=colours.hover),
        "": plain,
    }
    plain, edge = plain._replace(radius=px(14)), (px(5), colours.accent)
    tile = {
        "selected focus": plain._replace(rings=(ring, (px(2), colours.field), edge)),
        "selected": plain._replace(rings=(edge,)),
        "focus": plain._replace(rings=(ring,)),
        "active": plain._replace(rings=((px(2), colours.accent),)),
        "": plain,
    }
    style.lay_buttons_on("Segment.", segment)
    style.lay_buttons_on("Tile.", tile)
    style.ttk.map("Segment.TButton", foreground=[("selected", colours.on_accent)])
    style.ttk.configure("Tile.TButton", font="Heading", justify="center", anchor="n")


def _move_by_arrows(buttons: Sequence[ttk.Button], columns: int, act: Callable[[ttk.Button], object]) -> None:
    def move(to: int, _: object) -> None:
        if 0 <= to < len(buttons):
            act(buttons[to])

    for at, button in enumerate(buttons):
        for key, (right, down) in _ARROWS.items():
            button.bind(key, partial(move, at + right + down * columns))


class Segments(FlowRow):
    """A row of buttons of which one is chosen. Tab stops at that one, and the arrows choose another."""

    def __init__(
        self,
        parent: tk.Misc,
        style: Style,
        name: str,
        labels: Mapping[_T, str],
        chosen: _T,
        choose: Callable[[_T], object],
    ) -> None:
        super().__init__(parent, style.px(3), name=name)
        self._buttons: dict[Any, ttk.Button] = {
            value: ttk.Button(self, text=label, style="Segment.TButton", command=partial(self._click, value))
            for value, label in labels.items()
        }
        self._choose: Callable[[Any], object] = choose
        buttons = list(self._buttons.values())
        _move_by_arrows(buttons, len(buttons), ttk.Button.invoke)
        self.show(chosen)
        self.hold(buttons)
        self.configure(width=self.width_of(buttons))

    def show(self, chosen: object) -> None:
        self.chosen_button = self._buttons.get(chosen) or next(iter(self._buttons.values()))
        for value, button in self._buttons.items():
            button.state(["selected" if value == chosen else "!selected"])
            button.configure(takefocus=button is self.chosen_button)

    def _click(self, value: object) -> None:
        self.show(value)
        self.chosen_button.focus_set()
        self._choose(value)


class PictureButton(ttk.Button):
    """A button with a picture, which may take a moment to load, and perhaps a person's text below it."""

    def __init__(self, parent: tk.Misc, look: Style, images: ScaledImages, side: int, **options: Any) -> None:
        super().__init__(parent, **options)
        self._look, self._images, self._side = look, images, side
        self._picture, self._text = "", str(self["text"])
        self._image: tk.PhotoImage | None = None

    def show(self, picture: str) -> None:
        self._picture = picture
        self._paint()

    def show_plus(self) -> None:
        """In place of a picture."""
        side = self._side
        self._paint()
        assert self._image
        for across, down in ((side // 4, side // 28 + 1), (side // 28 + 1, side // 4)):
            box = side // 2 - across, side // 2 - down, side // 2 + across, side // 2 + down
            self._image.put(self._look.palette.accent, to=box)

    def destroy(self) -> None:
        """Its picture must be freed here, and not by a collection on the thread that loads others."""
        self._image = None
        super().destroy()

    def _paint(self) -> None:
        if not self.winfo_exists():
            return
        side, look = self._side, self._look
        image = tk.PhotoImage(
            master=self, width=side, height=side
        )  # so that every picture takes the same room
        if found := self._picture and self._images.get(self, self._picture, side, side, self._paint):
            x, y = (max(0, side - length) // 2 for length in (found.width(), found.height()))
            image.tk.call(image, "copy", found, "-to", x, y)
        compound = "top" if self._text else "image"
        if shaper := look.shaper_for(self._text):
            words = shaper.image_for(self, self._text, look.fonts["Heading"], side * 5 // 4)
            image, compound = shaper.captioned(image, words, look.px(2), beside=False), "image"
        self._image = image
        self.configure({"image": image, "compound": compound})


class Tile(NamedTuple):
    """What one tile shows, and what a click on it does."""

    name: str
    title: str
    picture: str
    remark: str
    act: Callable[[], object]


class TileGrid(ttk.Frame):
    """Large buttons, each with a picture, a title and a remark, in as many columns as `width` holds."""

    def __init__(self, parent: tk.Misc, style: Style, tiles: Sequence[Tile], width: int, side: int) -> None:
        """`side` is that of a picture."""
        super().__init__(parent, name="tiles")
        gap, air, heading = style.px(12), style.px(12), style.fonts["Heading"]
        self.columns = min(
            len(tiles), max(2, (width + gap) // (max(side + 2 * air, style.text_px(130)) + gap))
        )
        across = min((width + gap) // self.columns - gap, style.text_px(200))
        room, images = across - 2 * air, ScaledImages(self)
        self.buttons: list[PictureButton] = []
        remarks = []
        for at, tile in enumerate(tiles):
            lines = wrap(tile.title, room, heading.measure)
            text = tile.title if style.shaper_for(tile.title) else drawable(style, tile.title, lines)
            button = PictureButton(
                self,
                style,
                images,
                min(side, room),
                name=tile.name,
                text=text,
                command=tile.act,
                style="Tile.TButton",
            )
            button.show(tile.picture)
            button.grid(
                row=at // self.columns, column=at % self.columns, padx=gap // 2, pady=gap // 2, sticky="nsew"
            )
            remark = Paragraph(
                button,
                style,
                tile.remark,
                width=room,
                font="Small",
                style="Quiet.OnPanel.TLabel",
                justify="center",
            )
            remark.bind("<ButtonRelease-1>", f"{button} invoke")
            self.buttons.append(button)
            remarks.append(remark)
        tallest = max(remark.winfo_reqheight() for remark in remarks)
        for button, remark in zip(self.buttons, remarks, strict=True):
            button.configure(padding=(0, air, 0, tallest + air))
            remark.place(relx=0.5, rely=1, y=-tallest - air, anchor="n")
        self.columnconfigure(tuple(range(self.columns)), minsize=across + gap)
        self.width = self.columns * (across + gap)
        _move_by_arrows(self.buttons, self.columns, ttk.Button.focus_set)

    def select(self, chosen: int | None) -> None:
        for at, button in enumerate(self.buttons):
            button.state(["selected" if at == chosen else "!selected"])
