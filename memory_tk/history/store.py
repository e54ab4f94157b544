"""What the game asks of the file. Nothing here fails: without a usable file, it finds and keeps nothing."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice
from sqlite3 import Connection

from memory_tk.base.language import trn
from memory_tk.base.words import fold
from memory_tk.game.record import Record, Setup

from . import rows, soundness
from .claims import Claims
from .database import LONG_WAIT, Database
from .rows import Summary


class Store:
    def __init__(self, folder: str) -> None:
        self._claims = Claims(folder)
        self._database = Database(folder, self._claims)
        self._bad_games: set[int] = set()
        self._bad_games_told = 0
        self._unsaved_games: list[Record] = []
        self._unsaved_choices: dict[str, str] = {}

    @property
    def trouble(self) -> str:
        return self._database.trouble

    def take_notices(self) -> list[str]:
        notices, self._database.notices = self._database.notices, []
        if len(self._bad_games) > self._bad_games_told:
            self._bad_games_told = len(self._bad_games)
            notices.append(
                trn(
                    "{count} saved game is damaged, so Memory skips it.",
                    "{count} saved games are damaged, so Memory skips them.",
                    self._bad_games_told,
                )
            )
        return notices

    def remembered(self) -> dict[str, str]:
        return self._database.read(lambda db: dict(db.execute("SELECT name, value FROM settings"))) or {}

    def remember(self, choices: Mapping[str, str]) -> None:
        self._unsaved_choices.update(choices)
        self._flush()

    def save(self, record: Record) -> None:
        """Write the game's new flips, and anything that an earlier save could not."""
        if record not in self._unsaved_games:
            self._unsaved_games.append(record)
        self._flush()

    def close(self) -> None:
        self._flush(LONG_WAIT)
        self._database.close()
        self._claims.close()

    def claim_unfinished(self) -> Record | None:
        """The latest open game that no running copy is playing."""
        for game in self._database.read(_open_games) or []:
            if self._claims.take(game):
                # Read after claiming, in case its last player made a flip in between.
                record = self._database.read(partial(self._read_if_open, game=game))
                if record:
                    return record
                self._claims.release(game)
        return None

    def seen_before(self, setup: Setup) -> bool:
        return bool(self._database.read(lambda db: self._seen_before(db, setup)))

    def best_before(self, record: Record) -> tuple[int, float] | None:
        """The fewest turns, and then the shortest time, of the player's other games of this theme and size."""
        setup = record.setup
        clauses = """WHERE slips IS NOT NULL AND deal IS NOT NULL AND NOT replay AND level = '' AND id IS NOT ?
            AND (board_rows, board_columns, pairs, two_sided) = (?, ?, ?, ?) ORDER BY flip_count, seconds"""
        values = record.id, *setup.size, len(setup.deal) // 2, setup.two_sided

        def find(db: Connection) -> tuple[int, float] | None:
            seats = rows.read_summaries(db, clauses, *values)
            for game in self._games_of(db, seats, setup.theme, [setup.players[0].name]):
                return len(game.flips) // 2, game.seconds
            return None

        return self._database.read(find)

    def latest_games(self, most: int, theme: str | None, names: Collection[str]) -> list[Record]:
        """Oldest first. No theme means any theme, and no names means anyone."""

        def find(db: Connection) -> list[Record]:
            seats = rows.read_summaries(db, "WHERE level = '' ORDER BY id DESC")
            return list(islice(self._games_of(db, seats, theme, names), most))[::-1]

        return self._database.read(find) or []

    def summaries(self) -> list[Summary]:
        """Oldest first, and seat by seat within a game. A game that is being played is not history yet."""

        def find(db: Connection) -> list[Summary]:
            self._bad_games |= soundness.bad_games(db)
            left_out = self._bad_games.union(self._in_play(db))
            seats = rows.read_summaries(db, "ORDER BY saved, id, seat")
            return [seat for seat in seats if seat.game not in left_out]

        return self._database.read(find) or []

    def rename_theme(self, old: str, new: str) -> None:
        def rename(db: Connection) -> None:
            db.execute("UPDATE games SET theme = ? WHERE theme = ?", (new, old))
            db.execute("UPDATE settings SET value = ? WHERE name = 'theme' AND value = ?", (new, old))

        self._database.write(rename)

    def clear_history(self) -> bool:
        """Delete every game but those being played right now. Settings stay."""

        def clear(db: Connection) -> bool:
            playing = self._in_play(db)
            db.execute(f"DELETE FROM games WHERE id NOT IN ({','.join('?' * len(playing))})", playing)
            return True

        return bool(self._database.write(clear, LONG_WAIT))

    def _flush(self, wait: float | None = None) -> None:
        if not (self._unsaved_games or self._unsaved_choices):
            return
        if self._database.write(self._write_unsaved, wait):
            for record in self._unsaved_games:
                if record.state != "open":
                    self._claims.release(record.id)
            self._unsaved_games, self._unsaved_choices = [], {}

    def _write_unsaved(self, db: Connection) -> bool:
        """Safe to repeat, since Ctrl-C can arrive after the commit and before we have noted it."""
        db.executemany("REPLACE INTO settings VALUES (?, ?)", self._unsaved_choices.items())
        for record in self._unsaved_games:
            stored = rows.flips_stored(db, record)
            if stored is None:
                self._insert(db, record)
            rows.update_game(db, record, stored or 0)
        return True

    def _insert(self, db: Connection, record: Record) -> None:
        """For a new game, and for one that another copy has changed because claims do not work here."""
        self._claims.release(record.id)
        if self._seen_before(db, record.setup):
            record.setup = record.setup._replace(replay=True)
        given_up = [(game,) for game in _open_games(db) if not self._claims.in_play(game)]
        db.executemany("UPDATE games SET state = 'left' WHERE id = ?", given_up)
        record.id = rows.insert_game(db, record.setup)
        self._claims.take(record.id)

    def _in_play(self, db: Connection) -> list[int]:
        return [game for game in _open_games(db) if self._claims.in_play(game)]

    def _read_game(self, db: Connection, game: int) -> Record | None:
        record = rows.read_game(db, game)
        if not record:
            self._bad_games.add(game)
        return record

    def _read_if_open(self, db: Connection, game: int) -> Record | None:
        return self._read_game(db, game) if game in _open_games(db) else None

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
                if record := self._read_game(db, seat.game):
                    yield record

    def _seen_before(self, db: Connection, setup: Setup) -> bool:
        people = {fold(player.name) for player in setup.players if not player.level}
        names = [(face.name,) for face in setup.deal]
        cards = "SELECT name FROM cards WHERE game = ? ORDER BY position"
        return any(
            fold(str(seat.name)) in people and db.execute(cards, (seat.game,)).fetchall() == names
            for seat in rows.read_summaries(db, "WHERE deal = ? AND level = ''", setup.number)
        )


def _open_games(db: Connection) -> list[int]:
    query = "SELECT id FROM games WHERE state = 'open' ORDER BY saved DESC, id DESC"
    return [game for (game,) in db.execute(query)]
