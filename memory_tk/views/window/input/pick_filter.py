"""Decides which picks were meant, whichever device they came from. Needs no Tk."""

import math

from memory_tk.controller.timing import Clock

DOUBLE_CLICK_SECONDS = 0.5
REPEAT_SECONDS, DRIFT_SECONDS = 1.5, 0.7
QUIET_SECONDS, LONGEST_BLOCK_SECONDS = 0.7, 6.0
AFTER_THE_END, AFTER_A_BUTTON = 2.0, 1.0  # seconds for which presses are blocked
_SAME_SPOT, _DRIFT_DISTANCE = 16, 32  # pixels on a usual screen

Point = tuple[int, int]


class PickFilter:
    """The gate for every pick: it drops the second half of a double click, and in simple mode a tremor's repeats."""

    def __init__(self, clock: Clock, density: float = 1) -> None:
        self._clock, self._density = clock, density
        self._click_elsewhere: tuple[Point, float] | None = None
        self.forget_last_pick()
        self.allow_for_tremor(False)

    def allow_for_tremor(self, allowed: bool) -> None:
        self._for_tremor = allowed
        self._card, self._point, self._time = -1, (0, 0), -math.inf  # of the latest try
        self._block_ends = self._block_limit = -math.inf

    def accepts(self, position: int, point: Point | None = None) -> bool:
        """`point` is where the click was, if it was one. If the game takes the pick, call `note_pick`."""
        if self._for_tremor and not (self.note_press() and self._is_deliberate(position, point)):
            return False
        last_position, last_time = self._last_pick
        return position != last_position or self._clock.now() - last_time >= DOUBLE_CLICK_SECONDS

    def note_pick(self, position: int) -> None:
        self._last_pick = position, self._clock.now()

    def forget_last_pick(self) -> None:
        self._last_pick = -1, -math.inf

    def note_click(self, point: Point, time: float, *, on_card: bool) -> None:
        """`time` is the event's own, since the window may have been busy between two clicks."""
        self._click_elsewhere = None if on_card else (point, time)

    def falls_through(self, point: Point, time: float) -> bool:
        """Whether a click is the rest of a double click on a button or menu that has since uncovered a card."""
        if self._click_elsewhere is None:
            return False
        (x, y), first_time = self._click_elsewhere
        distance = abs(point[0] - x) + abs(point[1] - y)
        return 0 < time - first_time < DOUBLE_CLICK_SECONDS and distance < _SAME_SPOT * self._density

    @property
    def seconds_blocked(self) -> float:
        return max(0, self._block_ends - self._clock.now())

    def block(self, seconds: float) -> None:
        """Let nothing count for so long, nor the rest of a burst of presses that is then under way."""
        now = self._clock.now()
        self._card, self._time = -1, -math.inf
        self._block_ends, self._block_limit = now + seconds, now + LONGEST_BLOCK_SECONDS

    def note_press(self) -> bool:
        """Note a press of any key or button, and say whether it may count."""
        if not self.seconds_blocked:
            return True
        self._block_ends = min(self._block_limit, max(self._block_ends, self._clock.now() + QUIET_SECONDS))
        return False

    def _is_deliberate(self, card: int, point: Point | None) -> bool:
        """False for a quick repeat on one card, and for a click that has only slipped onto the next."""
        now, point = self._clock.now(), point or self._point
        since, self._time = now - self._time, now
        drifted = (
            since < DRIFT_SECONDS and 0 < math.dist(point, self._point) < _DRIFT_DISTANCE * self._density
        )
        if since < REPEAT_SECONDS if card == self._card else drifted:
            return False
        self._card, self._point = card, point
        return True
