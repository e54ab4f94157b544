"""A game's record to rows and back. Rows that no game could have written count as damage to the file."""

import time
from collections.abc import Iterator
from sqlite3 import Connection, DatabaseError
from typing import NamedTuple

from memory_tk.game.record import Flip, Record, Setup
from memory_tk.game.settings import LEVELS, Player, Size
from memory_tk.model import MOST_PAIRS, Deal, Face, Pair, Side

# SQLite lets any column hold any type. Text and blobs sort above all numbers, so a range keeps them out too.
_SOUND = f"""
    typeof(theme) = 'text' AND typeof(name) = 'text' AND level IN {("", *LEVELS)}
    AND typeof(pairs + board_rows + board_columns + flip_count) = 'integer' AND pairs BETWEEN 1 AND {MOST_PAIRS}
    AND board_rows BETWEEN 1 AND 12 AND board_columns BETWEEN 1 AND 12 AND flip_count BETWEEN 0 AND 1e9
    AND saved BETWEEN 0 AND 3e10 AND seconds BETWEEN 0 AND 1e9 AND ifnull(slips, 0) BETWEEN 0 AND 1e9
    AND ifnull(deal, 0) BETWEEN 0 AND 1e9 AND ifnull(score, 0) BETWEEN 0 AND pairs"""


class Summary(NamedTuple):
    """One seat of one stored game, without cards or flips."""

    game: int
    finished: bool
    saved: float
    theme: str
    rows: int
    columns: int
    pairs: int
    two_sided: bool
    deal: int | None
    replay: bool
    turns: int
    seconds: float
    slips: float | None
    name: str
    level: str
    score: int | None


def insert_game(db: Connection, setup: Setup) -> int:
    game = db.execute(
        """INSERT INTO games (state, saved, flip_count, seconds, theme, board_rows, board_columns, pairs,
            two_sided, deal, replay, starter, seed) VALUES ('open', 0, 0, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        (
            setup.theme,
            *setup.size,
            len(setup.deal) // 2,
            setup.two_sided,
            setup.number,
            setup.replay,
            setup.starter,
            setup.seed,
        ),
    ).lastrowid
    assert game is not None
    seats = [(game, seat, *player) for seat, player in enumerate(setup.players)]
    db.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, NULL)", seats)
    cards = [
        (game, position, face.name, face.partner.name, face.which, face.side.picture)
        for position, face in enumerate(setup.deal)
    ]
    db.executemany("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?)", cards)
    return game


def flips_stored(db: Connection, record: Record) -> int | None:
    """How many of the record's flips the file holds. None if it lacks the game, or has it going another way."""
    if not db.execute(
        "SELECT 1 FROM games WHERE (id, seed) = (?, ?)", (record.id, record.setup.seed)
    ).fetchone():
        return None
    stored = db.execute("SELECT position FROM flips WHERE game = ? ORDER BY number", (record.id,)).fetchall()
    return len(stored) if stored == [flip[:1] for flip in record.flips[: len(stored)]] else None


def update_game(db: Connection, record: Record, stored: int) -> None:
    game = record.id
    flips = [(game, number, *flip) for number, flip in enumerate(record.flips[stored:], stored)]
    db.executemany("INSERT INTO flips VALUES (?, ?, ?, ?)", flips)
    table, state, slips = record.last_table(), record.state, None
    if table.finished:
        state = "finished"  # even if Ctrl-C came between the last flip and the record being told
        scores = [(score, game, seat) for seat, score in enumerate(table.scores)]
        db.executemany("UPDATE seats SET score = ? WHERE game = ? AND seat = ?", scores)
        from memory_tk.game.review import review

        slips = review(record.setup.deal, record.positions).slips if record.setup.solo else None
    db.execute(
        "UPDATE games SET state = ?, saved = ?, flip_count = ?, seconds = ?, slips = ? WHERE id = ?",
        (state, time.time(), len(record.flips), record.seconds, slips, game),
    )


def read_summaries(db: Connection, clauses: str, *values: object) -> Iterator[Summary]:
    query = f"""
        SELECT CASE WHEN {_SOUND} THEN id END, state = 'finished', saved, theme, board_rows, board_columns,
            pairs, two_sided, deal, replay, flip_count / 2, seconds, slips, name, level, score
        FROM games LEFT JOIN seats ON game = id {clauses}"""
    for seat in map(Summary._make, db.execute(query, values)):
        _require(seat.game is not None)
        yield seat


def read_game(db: Connection, game: int) -> Record:
    seats = list(read_summaries(db, "WHERE id = ? ORDER BY seat", game))
    _require(bool(seats))
    state, starter, seed = db.execute(
        "SELECT state, starter, seed FROM games WHERE id = ?", (game,)
    ).fetchone()
    cards = db.execute(
        "SELECT name, partner, side, picture FROM cards WHERE game = ? ORDER BY position", (game,)
    )
    flips = db.execute("SELECT position, seconds FROM flips WHERE game = ? ORDER BY number", (game,))

    summary, deal = seats[0], _deal_from(cards.fetchall())
    players = tuple(Player(seat.name, seat.level) for seat in seats)
    size = Size(summary.rows, summary.columns)
    record = Record(
        Setup(summary.theme, size, deal, summary.deal, players, starter, seed, bool(summary.replay))
    )
    record.id, record.state, record.seconds = game, state, summary.seconds
    record.flips = list(map(Flip._make, flips))
    _require(_follows_the_rules(record))
    return record


def _deal_from(cards: list[tuple[str, str, int, str]]) -> Deal:
    _require(all(tuple(map(type, card)) == (str, str, int, str) and card[2] in (0, 1) for card in cards))
    sides = {(name, partner, which): Side(name, picture) for name, partner, which, picture in cards}
    _require(all((partner, name, 1 - which) in sides for name, partner, which in sides))

    def face(name: str, partner: str, which: int) -> Face:
        own, other = sides[name, partner, which], sides[partner, name, 1 - which]
        return Face(Pair(other, own) if which else Pair(own, other), which)

    return tuple(face(*card[:3]) for card in cards)


def _follows_the_rules(record: Record) -> bool:
    setup = record.setup
    try:
        return (
            0 < len(set(setup.deal)) == len(setup.deal) <= 2 * setup.size.pairs
            and setup.starter in range(len(setup.players))
            and isinstance(setup.seed, int)
            and record.last_table().finished == (record.state == "finished")
        )
    except (ValueError, TypeError):
        return False


def _require(sound: bool) -> None:
    if not sound:
        raise DatabaseError("rows that make no game")
