"""Where the cards lie, what shape they have, and how they move when flipped or won. Needs no Tk."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from memory_tk.base.scripts import is_square
from memory_tk.controller.timing import Clock

_SMALL = 56  # usual pixels of a card's shorter side; below it, the chosen rows and columns may give way
_WORTH_REARRANGING = 1.25
_FEWEST_ROWS_OF_A_LIST = 4  # so that one new pair is not two giant cards

_FRAME = 0.016
_FLIP = 0.14
_HOP = 0.36
_WAVE = 0.7  # from the first card's hop to the last one's

Pose = tuple[float, float]  # the share of its width that a card shows, and how far it is lifted, from 0 to 1
AT_REST: Pose = (1, 0)


class Box(NamedTuple):
    """A rectangle, in pixels."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, x: float, y: float, margin: float = 0) -> bool:
        return -margin <= x - self.x < self.width + margin and -margin <= y - self.y < self.height + margin


class CardShape(NamedTuple):
    """The proportions that a deal's cards may take, each as width over height."""

    narrowest: float
    best: float
    widest: float


class CardGrid(NamedTuple):
    """One block of cards, or one for each half. A block is filled row by row."""

    columns: int  # of each block
    across: int = 1  # blocks side by side
    down: int = 1  # blocks above each other

    def rows(self, cards: int) -> int:
        return math.ceil(cards / (self.across * self.down * self.columns))


TWO_COLUMNS = CardGrid(1, across=2)


def usual_length(words: Sequence[str]) -> int:
    """In Latin letters. Three quarters of the words are no longer, so one long sentence changes nothing."""
    lengths = sorted(len(word) + round(0.6 * sum(map(is_square, word))) for word in words)
    return lengths[(len(lengths) - 1) * 3 // 4]


def shape_for(words: Sequence[str], *, pictures: bool) -> CardShape:
    """One shape for all the cards of a deal, so that none gives anything away."""
    if not words:
        return CardShape(0.85, 1, 1.2)
    usual = usual_length(words)
    # A line holds a short phrase whole, and a long one is wrapped into a block. A letter is 0.6 of an em.
    letters = max(min(usual, 14), math.sqrt(5 * usual))
    best = (0.6 * letters + 1) / (1.3 * math.ceil(usual / letters) + 0.8)
    return (
        CardShape(0.9, math.sqrt(best), max(1.25, best))
        if pictures
        else CardShape(1.1, best, max(2.4, 1.5 * best))
    )


class BoardArea(NamedTuple):
    """The room that the cards have, and the arithmetic of filling it."""

    width: int
    height: int
    cards: int
    shape: CardShape
    density: float = 1
    zoom: float = 1  # the text size

    def grid(self, chosen: CardGrid) -> CardGrid:
        """The chosen one, unless its cards are small and another makes them much larger."""
        # Large text takes room from the board, and whoever needs it needs large cards too.
        small = _SMALL * self.density * self.zoom**2
        if min(self._pitch(chosen)) >= small:  # whatever the words, and so in any language
            return chosen
        size = self._content_size(chosen)
        best = max((CardGrid(columns) for columns in range(2, self.cards)), key=self._merit, default=chosen)
        return best if self._content_size(best) > _WORTH_REARRANGING * size else chosen

    def grid_of_halves(self) -> CardGrid:
        columns = range(1, self.cards // 2 + 1)
        return max(
            (CardGrid(count, *blocks) for count in columns for blocks in ((2, 1), (1, 2))), key=self._merit
        )

    def slots(self, grid: CardGrid) -> list[Box]:
        """In board order. The whole is centred, and so is a short last row."""
        across, down = self._pitch(grid)
        width = max(2, int(min(across, down * self.shape.widest)) // 2 * 2)
        height = max(2, int(min(down, across / self.shape.narrowest)))
        block_width, block_height = grid.columns * width, grid.rows(self.cards) * height
        gutter = self._gutter(grid)
        left = (self.width + gutter - grid.across * (block_width + gutter)) // 2
        top = (self.height + gutter - grid.down * (block_height + gutter)) // 2
        return [
            Box(
                left + right * (block_width + gutter) + int(column * width),
                top + below * (block_height + gutter) + row * height,
                width,
                height,
            )
            for below in range(grid.down)
            for right in range(grid.across)
            for row, column in _places(self.cards // (grid.across * grid.down), grid.columns)
        ]

    def _gutter(self, grid: CardGrid) -> int:
        return self.width // (14 if grid == TWO_COLUMNS else 28) if grid.across > 1 else self.height // 18

    def _pitch(self, grid: CardGrid) -> tuple[float, float]:
        gutter = self._gutter(grid)
        rows = max(grid.rows(self.cards) * grid.down, _FEWEST_ROWS_OF_A_LIST * (grid == TWO_COLUMNS))
        return (
            (self.width - gutter * (grid.across - 1)) / (grid.columns * grid.across),
            (self.height - gutter * (grid.down - 1)) / rows,
        )

    def _content_size(self, grid: CardGrid) -> float:
        across, down = self._pitch(grid)
        return min(across / self.shape.best, down)

    def _merit(self, grid: CardGrid) -> float:
        """A full rectangle is worth slightly smaller cards, and so are two columns, which read like a list."""
        ragged = self.cards % (grid.across * grid.down * grid.columns)
        return self._content_size(grid) * (0.9 if ragged else 1.2 if grid == TWO_COLUMNS else 1)


def _places(cards: int, columns: int) -> Iterator[tuple[int, float]]:
    for position in range(cards):
        row, column = divmod(position, columns)
        yield row, column + max(0, (row + 1) * columns - cards) / 2


def neighbour(slots: Sequence[Box], position: int, right: int, down: int) -> int:
    """The next card in that direction on the screen; at the edge, the same card."""
    start = slots[position]
    ahead = [
        (abs(slot.y - start.y), abs(slot.x - start.x), at)
        for at, slot in enumerate(slots)
        if (slot.y - start.y) * down > 0 or (slot.y == start.y and (slot.x - start.x) * right > 0)
    ]
    return min(ahead)[2] if ahead else position


class CardAnimator:
    """The flip and the closing wave, drawn by moving cards frame by frame."""

    def __init__(self, clock: Clock, pose_card: Callable[[int, Pose], None]) -> None:
        self._clock = clock
        self._pose_card = pose_card
        self._moves: list[tuple[int, float, float, Callable[[float], Pose]]] = []
        self._timer: Any = None

    def flip(self, positions: Iterable[int]) -> None:
        now = self._clock.now()
        self._moves += [(position, now, _FLIP, _turning) for position in positions]
        self._frame()

    def celebrate(self, slots: Sequence[Box]) -> None:
        start, ways = self._clock.now() + _FLIP, [slot.x + slot.y - slots[0].x - slots[0].y for slot in slots]
        for position, way in enumerate(ways):
            self._moves.append((position, start + _WAVE * way / max(ways), _HOP, _hopping))
        self._frame()

    def stop(self) -> None:
        for position, *_ in self._moves:
            self._pose_card(position, AT_REST)
        self._moves = []
        self._frame()

    def _frame(self) -> None:
        if self._timer is not None:
            self._clock.after_cancel(self._timer)
        now = self._clock.now()
        for position, start, length, pose in self._moves:
            if start <= now:
                self._pose_card(position, pose((now - start) / length) if now < start + length else AT_REST)
        self._moves = [move for move in self._moves if now < move[1] + move[2]]
        self._timer = self._clock.after(_FRAME, self._frame) if self._moves else None


def _turning(progress: float) -> Pose:
    return 0.2 + 0.8 * math.sin(progress * math.pi / 2), 0


def _hopping(progress: float) -> Pose:
    return 1, math.sin(progress * math.pi)
