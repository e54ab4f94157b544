"""The rows of the editor's table, and which of them will be played. Needs no Tk."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from memory_tk.base.language import tr, trn
from memory_tk.base.words import is_camera_name
from memory_tk.controller import dealer
from memory_tk.library import theme_file
from memory_tk.model import MOST_PAIRS, Pair, Side

EMPTY = Side("")

_keys = count()


class Row(NamedTuple):
    pair: Pair  # a side that is still missing is EMPTY
    ticked: bool
    key: int  # stays with the row through every change
    identity: tuple[str, ...]  # kept, since a long list is surveyed after each change

    @classmethod
    def of(cls, pair: Pair) -> "Row":
        return cls(pair, True, next(_keys), theme_file.identity(pair))

    def holding(self, pair: Pair) -> "Row":
        return Row(pair, self.ticked, self.key, theme_file.identity(pair))


class Fault(Enum):
    NOT_TICKED = auto()
    NO_PARTNER = auto()
    NO_NAME = auto()
    REPEAT = auto()


class Remark(NamedTuple):
    text: str
    is_problem: bool = False


def needs_name(side: Side) -> bool:
    return bool(side.picture) and is_camera_name(side.text)


class Survey:
    """Until some row has two different sides, a side on its own is paired with itself."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.two_sided = any(
            ticked and first.text and second.text and first != second
            for (first, second), ticked, _, _ in rows
        )
        self.faults: dict[int, Fault] = {}
        self._others: dict[int, int] = {}  # the earlier row that one repeats, or shares a side with
        self._sharing = 0
        seen: dict[tuple[str, ...], int] = {}
        holders: dict[str, int] = {}
        for index, ((first, second), ticked, _, identity) in enumerate(rows):
            if not second.text and not self.two_sided:
                second, identity = first, theme_file.identity(Pair(first, first))
            if not ticked:
                self.faults[index] = Fault.NOT_TICKED
            elif not (first.text and second.text):
                self.faults[index] = Fault.NO_PARTNER
            elif first.picture and second == Side(first.text) and needs_name(first):
                self.faults[index] = Fault.NO_NAME
            elif (other := seen.setdefault(identity, index)) != index:
                self.faults[index], self._others[index] = Fault.REPEAT, other
            elif holders.keys().isdisjoint(identity):
                for mark in filter(None, identity):
                    holders[mark] = index
            else:
                self._others[index] = next(holders[mark] for mark in identity if mark in holders)
                self._sharing += 1

    @property
    def count(self) -> int:
        return len(self.rows) - len(self.faults)

    def played(self) -> list[Row]:
        return [row for index, row in enumerate(self.rows) if index not in self.faults]

    def pairs(self) -> tuple[Pair, ...]:
        pairs = (row.pair for row in self.played())
        return tuple(pair if pair.second.text else Pair(pair.first, pair.first) for pair in pairs)

    def is_twin(self, index: int) -> bool:
        first, second = self.rows[index].pair
        return first == second or (second == EMPTY and not self.two_sided)

    def remark(self, index: int) -> Remark | None:
        fault, other = self.faults.get(index), self._others.get(index, 0) + 1
        if fault is Fault.NOT_TICKED:
            return Remark(tr("Not ticked: this row will not be played"))
        if fault is Fault.NO_PARTNER:
            return Remark(tr("No partner yet: this row will not be played"), True)
        if fault is Fault.NO_NAME:
            return Remark(tr("No name yet: this row will not be played"), True)
        if fault is Fault.REPEAT:
            return Remark(tr("The same as row {number}: this row will not be played", number=other), True)
        if index in self._others:
            return Remark(tr("Shares a side with row {number}: they are never dealt together", number=other))
        if any(map(needs_name, self.rows[index].pair)):
            return Remark(tr("You can type a name for this photo"))
        return None

    def summary(self) -> list[str]:
        sentences = [trn("{count:,} pair.", "{count:,} pairs.", self.count)] if self.rows else []
        if self.faults:
            sentences.append(
                trn(
                    "{count:,} row will not be played.",
                    "{count:,} rows will not be played.",
                    len(self.faults),
                )
            )
        if fewer := dealer.why_fewer(min(self.count - self._sharing, MOST_PAIRS), self.count):
            sentences.append(fewer)
        return sentences
