"""Finished games as JSON for programs and as CSV for spreadsheets."""

import csv
import io
import json
import time
from collections.abc import Iterable

from memory_tk.game.review import par, rating

from .stats import Seats

_COLUMNS = (
    *("finished", "players", "theme", "size", "deal", "replay", "pairs", "turns", "seconds"),
    *("par", "slips", "luck", "rating", "scores"),
)


def as_json(games: Iterable[Seats]) -> str:
    return json.dumps({"games": _finished(games)})


def as_csv(games: Iterable[Seats]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    writer.writerows([_cell(game[column]) for column in _COLUMNS] for game in _finished(games))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _finished(games: Iterable[Seats]) -> list[dict[str, object]]:
    return [_fields(seats) for seats in games if seats[0].finished]


def _fields(seats: Seats) -> dict[str, object]:
    game = seats[0]
    review: list[object] = [None] * 4
    if game.slips is not None:
        figures = par(game.pairs), game.slips, par(game.pairs) + game.slips - game.turns
        review = [*(round(figure, 6) or 0.0 for figure in figures), rating(game.pairs, game.turns)]
    values = (
        time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(game.saved)),
        [seat.name for seat in seats],
        game.theme,
        f"{game.rows}x{game.columns}",
        game.deal,
        bool(game.replay),
        game.pairs,
        game.turns,
        round(game.seconds, 1),
        *review,
        [seat.score for seat in seats],
    )
    return dict(zip(_COLUMNS, values, strict=True))


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = ", ".join(map(str, value))
    is_formula = isinstance(value, str) and value.startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value
