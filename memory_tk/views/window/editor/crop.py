"""How a photo is turned, and the frame round the part of it that is kept. Needs no Tk."""

from typing import NamedTuple

from memory_tk.system.pictures.bitmap import Edges

FULL = 1000  # every length is in thousandths of the turned photo's width or height
SMALLEST = 30

Point = tuple[int, int]
Grip = tuple[int, int]  # across and down: -1 holds the left or top edge, 1 the opposite one, and 0 neither
INSIDE: Grip = (0, 0)


class Crop(NamedTuple):
    """A frame on a turned photo. It never leaves the photo, and no side of it is less than `SMALLEST`."""

    left: int = 0
    top: int = 0
    right: int = FULL
    bottom: int = FULL
    turns: int = 0  # quarters, to the right

    @property
    def edges_before_turning(self) -> Edges:
        if self.turns:
            return self.turned().edges_before_turning
        return self.left / FULL, self.top / FULL, self.right / FULL, self.bottom / FULL

    def whole(self) -> "Crop":
        return Crop(turns=self.turns)

    def turned(self) -> "Crop":
        """The frame goes round with the photo."""
        return Crop(FULL - self.bottom, self.left, FULL - self.top, self.right, (self.turns + 1) % 4)

    def moved(self, across: int, down: int) -> "Crop":
        across, down = (
            _within(across, -self.left, FULL - self.right),
            _within(down, -self.top, FULL - self.bottom),
        )
        return Crop(self.left + across, self.top + down, self.right + across, self.bottom + down, self.turns)

    def resized(self, grip: Grip, across: int, down: int) -> "Crop":
        left, right = _stretched(self.left, self.right, grip[0], across)
        top, bottom = _stretched(self.top, self.bottom, grip[1], down)
        return Crop(left, top, right, bottom, self.turns)

    def grown(self, step: int) -> "Crop":
        """On every side. A negative step shrinks it."""
        return self.resized((-1, -1), -step, -step).resized((1, 1), step, step)

    def grip_at(self, point: Point, reach: Point) -> Grip | None:
        """None where a drag draws a new frame: outside this one, or inside one that has nowhere to move."""
        across = _edge_at(point[0], self.left, self.right, reach[0])
        down = _edge_at(point[1], self.top, self.bottom, reach[1])
        if across is None or down is None or ((across, down) == INSIDE and self == self.whole()):
            return None
        return across, down

    def dragged(self, grip: Grip | None, start: Point, end: Point) -> "Crop":
        if grip is None:
            (left, right), (top, bottom) = _between(start[0], end[0]), _between(start[1], end[1])
            return Crop(left, top, right, bottom, self.turns)
        way = end[0] - start[0], end[1] - start[1]
        return self.moved(*way) if grip == INSIDE else self.resized(grip, *way)


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))


def _stretched(low: int, high: int, edge: int, way: int) -> tuple[int, int]:
    return (
        _within(low + way, 0, high - SMALLEST) if edge < 0 else low,
        _within(high + way, low + SMALLEST, FULL) if edge > 0 else high,
    )


def _between(one: int, other: int) -> tuple[int, int]:
    low = _within(min(one, other), 0, FULL - SMALLEST)
    return low, _within(max(one, other), low + SMALLEST, FULL)


def _edge_at(place: int, low: int, high: int, reach: int) -> int | None:
    if not low - reach <= place <= high + reach:
        return None
    inward = min(reach, (high - low) // 4)  # so that a small frame still has a middle to move it by
    return -1 if place <= low + inward else 1 if place >= high - inward else 0
