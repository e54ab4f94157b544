"""What the rows of a game must look like, as far as SQL can tell quickly."""

from sqlite3 import Connection

from memory_tk.game.players import MOST_SEATS, Level
from memory_tk.model import MOST_PAIRS, Mode

LAST_GAME = 2**31 - 1  # each game needs a byte to lock
_LEVELS = ("", *(level.value for level in Level))
_MODES = tuple(mode.value for mode in Mode)

# SQLite lets any column hold any type. Text and blobs sort above all numbers, so a range keeps them out too.
_GAME = f"""
    id BETWEEN 1 AND {LAST_GAME} AND state IN ('open', 'left', 'finished') AND typeof(theme) = 'text'
    AND typeof(pairs) = 'integer' AND pairs BETWEEN 1 AND {MOST_PAIRS} AND typeof(seed) = 'integer'
    AND typeof(board_rows) = 'integer' AND typeof(board_columns) = 'integer' AND board_rows > 0
    AND board_rows * board_columns BETWEEN 2 * pairs AND {4 * MOST_PAIRS}
    AND mode IN {_MODES} AND two_sided IN (0, 1) AND replay IN (0, 1) AND typeof(starter) = 'integer'
    AND saved BETWEEN 0 AND 3e10 AND seconds BETWEEN 0 AND 1e9 AND ifnull(slips, 0) BETWEEN 0 AND 1e9
    AND typeof(ifnull(deal, 0)) = 'integer' AND ifnull(deal, 0) BETWEEN 0 AND 1e9
    AND (state != 'finished' OR flip_count >= 2 * pairs)"""
_SEATS = f"""(
    SELECT count(*) = max(seat) + 1 AND starter BETWEEN 0 AND max(seat) AND max(seat) < {MOST_SEATS}
        AND total(score) = (state = 'finished') * pairs
        AND count(*) = total(
            typeof(seat) = 'integer' AND seat >= 0 AND typeof(name) = 'text' AND level IN {_LEVELS}
            AND CASE state WHEN 'finished' THEN typeof(score) = 'integer' AND score >= 0 ELSE score IS NULL END)
    FROM seats WHERE game = id)"""
# Statistics run these over every stored card and flip, so the rest waits for a game to be read whole.
_CARDS = "2 * pairs = (SELECT count(*) FROM cards WHERE game = id AND position BETWEEN 0 AND 2 * pairs - 1)"
_FLIPS = """flip_count = (
    SELECT count(*) FROM flips
    WHERE game = id AND number BETWEEN 0 AND flip_count - 1 AND position BETWEEN 0 AND 2 * pairs - 1)"""
_BAD_GAMES = f"SELECT id FROM games WHERE ({_GAME} AND {_SEATS} AND {_CARDS} AND {_FLIPS}) IS NOT 1"


def bad_games(db: Connection) -> set[int]:
    return {game for (game,) in db.execute(_BAD_GAMES)}


def is_bad(db: Connection, game: int) -> bool:
    return bool(db.execute(f"{_BAD_GAMES} AND id = ?", (game,)).fetchone())
