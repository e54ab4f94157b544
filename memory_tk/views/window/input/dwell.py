"""Picking by resting the pointer, as an eye tracker or a head mouse moves it. Needs no Tk."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from memory_tk.controller.timing import Clock
from memory_tk.views.window.board.layout import Box

from .pick_filter import Point

_T = TypeVar("_T", bound=Hashable)

KEPT_SECONDS = 0.75  # for which a part-filled ring outlasts a flicker off its target
_FRAME = 0.04


class Dwell(Generic[_T]):
    """The time for which the pointer has rested on each target. It has a timer only while a ring fills."""

    def __init__(
        self,
        clock: Clock,
        find: Callable[[Point], tuple[_T, Box] | None],
        show: Callable[[_T | None, float], None],
        pick: Callable[[_T], object],
        jitter: int,
    ) -> None:
        """`find` gives the target at a point. A pointer within `jitter` pixels of the last pick has not left it."""
        self._clock, self._find, self._show, self._pick, self._jitter = clock, find, show, pick, jitter
        self.seconds = 1.0
        self._point: Point | None = None
        self._on: _T | None = None
        self._rested: dict[_T, tuple[float, float]] = {}  # for how long, and until when
        self._spent: Box | None = None
        self._timer: Any = None

    def point_at(self, point: Point | None) -> None:
        if point and self._spent and not self._spent.holds(*point, self._jitter):
            self._spent = None
        self._point = point
        self._follow()

    def spend(self, box: Box) -> None:
        """Nothing is picked there, whatever comes to lie in it, until the pointer has left."""
        self._spent = box

    def start_afresh(self) -> None:
        """The targets have changed."""
        self._rested, self._on = {}, None
        self._follow()

    def _follow(self) -> None:
        now, point = self._clock.now(), self._point
        if self._timer is not None:
            self._clock.after_cancel(self._timer)
        self._timer = None
        found = self._find(point) if point and not (self._spent and self._spent.holds(*point)) else None
        if self._on is not None:
            rested, until = self._rested[self._on]
            self._rested[self._on] = rested + now - until, now
        self._on = None
        if not found:
            self._show(None, 0)
            return
        target, box = found
        rested, until = self._rested.get(target, (0, now))
        rested *= now - until <= KEPT_SECONDS
        if rested >= self.seconds:
            self._rested, self._spent = {}, box
            self._show(None, 0)
            self._pick(target)
        else:
            self._on, self._rested[target] = target, (rested, now)
            self._show(target, rested / self.seconds)
            self._timer = self._clock.after(_FRAME, self._follow)
