"""A game under way, with no clock: keeps its record, its rules and its computer players in step."""

from typing import TYPE_CHECKING

from memory_tk.model import Table

from .players import MOST_SEATS
from .record import Flip, Record

if TYPE_CHECKING:
    from .bots import Bot


class Play:
    def __init__(self, record: Record) -> None:
        """Any flips that the record has are played through again."""
        setup = record.setup
        self.record, self._game = record, setup.new_game()
        self._bots: dict[int, Bot] = {}
        for seat, player in enumerate(setup.players):
            if player.level:
                from . import bots

                self._bots[seat] = bots.Bot(player.level, setup.seed * MOST_SEATS + seat)
        self.alone = setup.solo and not self._bots
        self.unattended = len(self._bots) == len(setup.players)
        for bot in self._bots.values():
            bot.study(self.table)
        for position in record.positions:
            self._show(position)
        if record.flips:
            self._game.put_away()  # a miss is not shown a second time

    @property
    def table(self) -> Table:
        return self._game.table

    @property
    def bot(self) -> "Bot | None":
        """The computer player whose turn it is."""
        return self._bots.get(self.table.seat)

    def flip(self, flip: Flip) -> None:
        self._show(flip.position)
        self.record.flips.append(flip)
        if self.table.finished:
            self.record.state = "finished"

    def put_away(self) -> None:
        self._game.put_away()

    def _show(self, position: int) -> None:
        self._game.flip(position)
        for bot in self._bots.values():
            bot.watch(self.table)
