"""A sitting of Learn: deals its rounds and marks its answers."""

from random import Random

from memory_tk.game.learning import Verdict, judge
from memory_tk.game.players import Player
from memory_tk.game.record import Record, Setup
from memory_tk.game.sizes import Size
from memory_tk.history.group import course_of, follow_renaming
from memory_tk.history.store import Store
from memory_tk.model import Mode, Pair, Theme

from . import dealer, timing


class Tutor:
    def __init__(self, store: Store, theme: Theme, person: Player, number: int | None = None) -> None:
        follow_renaming(store, theme)
        self.course = course_of(store, person.name, theme, timing.today())
        self.was_missed: dict[Pair, bool] = {}  # for each pair of this sitting
        self._theme, self._person = theme.name, person
        self._random = Random(number or dealer.new_number())

    def next_round(self) -> tuple[Record, tuple[Pair, ...]]:
        """The round, and its new pairs."""
        self.course.set_day(timing.today())
        deal, new = self.course.next_round(self._random)
        size, players = Size(2, len(deal) // 2), (self._person,)
        return Record(
            Setup(self._theme, size, deal, None, players, seed=dealer.new_seed(), mode=Mode.LEARN)
        ), new

    def mark(self, record: Record) -> None:
        """Call after each turn's second flip."""
        pair, verdict = judge(record)
        self.course.set_day(timing.today())
        self.course.answer(pair, verdict)
        self.was_missed[pair] = self.was_missed.get(pair, False) or verdict is Verdict.WRONG
