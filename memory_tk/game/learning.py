"""How well a person knows each pair, and what one answer changes. The method is in docs/learning.md."""

from enum import Enum, auto
from typing import NamedTuple

from memory_tk.model import Pair

from .record import Record

KNOWN_STREAK = 3
_GAP_GROWTH, _LONGEST_GAP = 2, 256  # days


class Standing(NamedTuple):
    streak: int  # days in a row on which it was right at the first try
    met: int  # the day number of the last meeting
    due: int  # a day number
    misses: int

    @property
    def known(self) -> bool:
        return self.streak >= KNOWN_STREAK

    def as_of(self, today: int) -> "Standing":
        """After the clock was set back, the gap runs from today instead of from a day still to come."""
        return self._replace(met=today, due=today + self.due - self.met) if self.met > today else self


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    LEFT_LAST = auto()  # matched when it could not be wrong
    COPIED = auto()  # matched after a wrong pick had shown the answer


def judge(record: Record) -> tuple[Pair, Verdict]:
    """The pair that was asked in the turn just ended, and what the answer shows."""
    deal, positions = record.setup.deal, record.positions
    *earlier, (asked, answer) = [
        (deal[first].pair, deal[second].pair)
        for first, second in zip(positions[::2], positions[1::2], strict=True)
    ]
    if asked != answer:
        return asked, Verdict.WRONG
    settled = {pair for pair, _ in earlier}  # taken, or shown with its right answer
    if asked in settled:
        return asked, Verdict.COPIED
    return asked, Verdict.LEFT_LAST if settled and len(settled) == len(deal) // 2 - 1 else Verdict.RIGHT


def after(verdict: Verdict, before: Standing | None, today: int) -> Standing:
    if verdict is Verdict.WRONG:
        return Standing(0, today, today, before.misses + 1 if before else 1)
    if before is None:  # it was shown a moment ago, which proves nothing about tomorrow
        return Standing(0, today, today + 1, 0)
    if verdict is not Verdict.RIGHT:  # its answer has now been seen, so today can prove nothing more
        return before._replace(met=today)
    if before.met >= today:
        return before._replace(due=max(before.due, today + 1))
    streak = before.streak + (before.due <= today or not before.known)
    return Standing(streak, today, today + min(_GAP_GROWTH**streak, _LONGEST_GAP), before.misses)
