"""Rounded backgrounds for buttons and panels, which ttk stretches from small pictures."""

import math
import tkinter as tk
from collections.abc import Mapping
from functools import cache
from tkinter import ttk
from typing import NamedTuple

Ring = tuple[int, str]  # a width and a colour
_MIDDLE = 8, 3  # in radii; ttk repeats the middle, with a call to the display each time


class Plate(NamedTuple):
    ground: str  # the corners blend into it, since Tk draws transparency far more slowly
    radius: int
    fill: str
    rings: tuple[Ring, ...] = ()  # from the outside in


class Plates:
    def __init__(self, style: ttk.Style, shades: str) -> None:
        self._style, self._shades = style, shades
        self._images: dict[str, list[tk.PhotoImage]] = {}

    def paint(self, element: str, by_state: Mapping[str, Plate]) -> None:
        """Make or recolour an element. The first state that holds is drawn, so end with the empty one."""
        *states, _ = by_state
        if element not in self._images:
            images = [tk.PhotoImage(master=self._style.master, palette=self._shades) for _ in by_state]
            self._images[element] = images
            self._style.element_create(
                element,
                "image",
                images[-1],
                *zip(states, images, strict=False),
                border=by_state[""].radius,
                padding=0,
                width=0,
                height=0,
            )
        for image, plate in zip(self._images[element], by_state.values(), strict=True):
            image.put(_picture(plate))


def _picture(plate: Plate) -> bytes:
    radius = plate.radius
    layers, reach = [], radius
    for width, colour in (*plate.rings, (0, plate.fill)):
        layers.append((reach, bytes.fromhex(colour[1:])))
        reach -= width

    @cache
    def pixel(distance: float) -> bytes:
        colour = bytes.fromhex(plate.ground[1:])
        for edge, paint in layers:
            if (cover := edge - distance + 0.5) >= 1:
                colour = paint
            elif cover > 0:
                colour = bytes([round(a + (b - a) * cover) for a, b in zip(colour, paint, strict=True)])
        return colour

    across, down = (radius * times for times in _MIDDLE)
    offsets = [max(0, radius - at - 0.5) for at in range(radius + 1)]
    corner = [[pixel(math.hypot(x, y)) for x in offsets] for y in offsets]
    *top, middle = (b"".join([*row[:-1], row[-1] * across, *row[-2::-1]]) for row in corner)
    pixels = b"".join([*top, middle * down, *top[::-1]])
    return b"P6 %d %d 255\n%b" % (2 * radius + across, 2 * radius + down, pixels)
