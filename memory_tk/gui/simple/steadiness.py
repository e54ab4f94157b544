"""Tells a meant press from the repeats of an unsteady hand. Needs no Tk."""

import math

from memory_tk.controller.timing import Clock

SAME_CARD, SLIP = 1.5, 0.7  # seconds
QUIET, LONGEST_HUSH = 0.7, 6.0


class Steadiness:
    def __init__(self, clock: Clock, near: int) -> None:
        """A click within `near` pixels of the last one has only slipped onto the next card."""
        self._clock, self._near = clock, near
        self._card, self._point, self._time = -1, (0, 0), -math.inf
        self._hush_ends = self._hush_limit = -math.inf

    @property
    def hush_left(self) -> float:
        return max(0, self._hush_ends - self._clock.now())

    def hush(self, seconds: float) -> None:
        """Let nothing count for so long, nor the rest of a burst of presses that is then under way."""
        now = self._clock.now()
        self._card, self._time = -1, -math.inf
        self._hush_ends, self._hush_limit = now + seconds, now + LONGEST_HUSH

    def pressed(self) -> bool:
        """Note any press, and say whether it may count."""
        if not self.hush_left:
            return True
        self._hush_ends = min(self._hush_limit, max(self._hush_ends, self._clock.now() + QUIET))
        return False

    def picked(self, card: int, point: tuple[int, int]) -> bool:
        """The pointer stays where it is while someone plays by keyboard."""
        now = self._clock.now()
        since, moved = now - self._time, math.dist(point, self._point)
        repeats = since < SAME_CARD if card == self._card else since < SLIP and 0 < moved < self._near
        if not self.pressed():
            return False
        self._time = now
        if not repeats:
            self._card, self._point = card, point
        return not repeats
