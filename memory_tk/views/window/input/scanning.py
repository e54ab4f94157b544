"""Picking with one switch or two: where the mark is, and which presses were meant. Needs no Tk."""

import math
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from memory_tk.controller.timing import Clock

_T = TypeVar("_T")

TREMOR_SECONDS = 0.4  # with one switch; for two, it is the person's setting
_BOUNCE_SECONDS = 0.1  # after letting go
ROUNDS_BEFORE_SLEEP, FEWEST_STEPS_BEFORE_SLEEP = 3, 15


class Switch(Enum):
    """One of a person's switches."""

    MOVE = auto()
    PICK = auto()


class PressFilter:
    """Makes a held or trembling press count once."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pressed = dict.fromkeys(Switch, -math.inf)
        self._released = self._pressed.copy()

    def counts(self, switch: Switch, within: float) -> bool:
        """A press that does not count still prolongs the tremor that it belongs to."""
        now, last = self._clock.now(), self._pressed[switch]
        self._pressed[switch] = now
        return now - last >= within and now - self._released[switch] >= _BOUNCE_SECONDS

    def note_release(self, switch: Switch) -> None:
        self._released[switch] = self._clock.now()

    def note_other_press(self) -> None:
        """The press that began a game or a turn may still be trembling."""
        self._pressed = dict.fromkeys(Switch, self._clock.now())


class Scanner(Generic[_T]):
    """The mark. It goes through the rows, and then through the chosen row. Past its end, it is on that row again."""

    def __init__(self, clock: Clock, moved: Callable[[], None]) -> None:
        """`moved` is called whenever the mark moves, wakes or falls asleep, but not by `offer`."""
        self._clock, self._moved = clock, moved
        self._rows: Sequence[Sequence[_T]] = ()
        self._step: float | None = None
        self._row, self._steps_unanswered = 0, 0
        self._within: int | None = None
        self._timer: Any = None
        self.is_asleep = False

    @property
    def marked(self) -> Sequence[_T]:
        if self.is_asleep or not self._rows:
            return ()
        row = self._rows[self._row]
        return row if self._within is None else [row[self._within]]

    def offer(self, rows: Sequence[Sequence[_T]], step: float | None = None) -> None:
        """With a `step`, the mark moves by itself. The same offer again leaves it where it is."""
        if len(rows) == 1:
            rows = [[one] for one in rows[0]]
        if (rows, step) != (self._rows, self._step):
            self._rows, self._step = rows, step
            self._begin_at(0, None)

    def move(self) -> None:
        if not self._rows:
            return
        if self._within is None:
            self._row = (self._row + 1) % len(self._rows)
        else:
            self._within = self._within + 1 if self._within + 1 < len(self._rows[self._row]) else None
        self._moved()

    def pick(self) -> _T | None:
        """What was picked, unless the press only woke the mark or chose a row."""
        marked = self.marked
        self._begin_at(self._row if marked else 0, 0 if len(marked) > 1 else self._within if marked else None)
        if len(marked) == 1:
            return marked[0]
        if self._rows:
            self._moved()
        return None

    def _begin_at(self, row: int, within: int | None) -> None:
        """The first stop is longer, since a press so soon after the last would not count."""
        self._row, self._within = row, within
        self._steps_unanswered, self.is_asleep = 0, False
        self._schedule(TREMOR_SECONDS)

    def _schedule(self, extra: float = 0) -> None:
        if self._timer is not None:
            self._clock.after_cancel(self._timer)
        self._timer = None
        if self._step and len(self._rows) > 1:
            self._timer = self._clock.after(self._step + extra, self._take_step)

    def _take_step(self) -> None:
        self._steps_unanswered += self._within is None
        if self._steps_unanswered >= max(FEWEST_STEPS_BEFORE_SLEEP, ROUNDS_BEFORE_SLEEP * len(self._rows)):
            self.is_asleep = True
            self._moved()
        else:
            self._schedule()
            self.move()
