"""Finds stored games, and skips and counts the bad ones that it meets."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from sqlite3 import Connection

from memory_tk.base.words import fold
from memory_tk.game.record import Record, Setup

from . import rows, soundness
from .rows import Summary


def open_games(db: Connection) -> list[int]:
    query = "SELECT id FROM games WHERE state = 'open' ORDER BY saved DESC, id DESC"
    return [game for (game,) in db.execute(query)]


def seen_before(db: Connection, setup: Setup) -> bool:
    people = {fold(player.name) for player in setup.players if not player.level}
    names = [(face.name,) for face in setup.deal]
    cards = "SELECT name FROM cards WHERE game = ? ORDER BY position"
    return any(
        fold(str(seat.name)) in people and db.execute(cards, (seat.game,)).fetchall() == names
        for seat in rows.read_summaries(db, "WHERE deal = ? AND level = ''", setup.number)
    )


class Finder:
    def __init__(self) -> None:
        self.bad_games: set[int] = set()

    def if_open(self, db: Connection, game: int) -> Record | None:
        return self._read(db, game) if game in open_games(db) else None

    def best_before(self, db: Connection, record: Record) -> Record | None:
        setup = record.setup
        clauses = """WHERE state = 'finished' AND deal IS NOT NULL AND NOT replay AND level = '' AND id IS NOT ?
            AND (pairs, two_sided, mode) = (?, ?, ?) AND NOT EXISTS (SELECT 1 FROM seats WHERE game = id AND seat > 0)
            ORDER BY flip_count, seconds"""
        seats = rows.read_summaries(
            db, clauses, record.id, len(setup.deal) // 2, setup.two_sided, setup.mode.value
        )
        return next(self._games_of(db, seats, setup.theme, [setup.players[0].name]), None)

    def latest(self, db: Connection, most: int, theme: str | None, names: Collection[str]) -> list[Record]:
        seats = rows.read_summaries(db, "WHERE level = '' ORDER BY id DESC")
        return list(islice(self._games_of(db, seats, theme, names), most))[::-1]

    def summaries(self, db: Connection, without: Iterable[int]) -> list[Summary]:
        self.bad_games |= soundness.bad_games(db)
        left_out = self.bad_games.union(without)
        return [
            seat for seat in rows.read_summaries(db, "ORDER BY saved, id, seat") if seat.game not in left_out
        ]

    def _read(self, db: Connection, game: int) -> Record | None:
        record = rows.read_game(db, game)
        if not record:
            self.bad_games.add(game)
        return record

    def _games_of(
        self, db: Connection, seats: Iterable[Summary], theme: str | None, names: Collection[str]
    ) -> Iterator[Record]:
        """The sound games, once each, in which one of these seats has the theme and one of the names."""
        wanted, met = {fold(name) for name in names}, set()
        for seat in seats:
            if (
                seat.game not in met
                and (theme is None or fold(str(seat.theme)) == fold(theme))
                and (not wanted or fold(str(seat.name)) in wanted)
            ):
                met.add(seat.game)
                if record := self._read(db, seat.game):
                    yield record
