"""Summaries of stored games, ready for either view to lay out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from memory_tk.base.words import clock_time, fold
from memory_tk.game.practice import GAMES_CONSIDERED, hardest_pairs

from .rows import Summary
from .store import Store

EMPTY = "No games here yet. Play one, and your progress will show up."
_HARDEST_LISTED = 10

Seats = Sequence[Summary]  # one game


class Section(NamedTuple):
    title: str
    covers: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


class Point(NamedTuple):
    when: float
    slips_per_pair: float


class History:
    def __init__(self, store: Store) -> None:
        self._store = store
        summaries = store.summaries()
        self._games = [list(seats) for _, seats in groupby(summaries, attrgetter("game"))]
        self.players = _distinct({seat.name for seat in summaries})
        self.themes = _distinct({seat.theme for seat in summaries})
        self._names = {seat.name for seat in summaries}, {seat.theme for seat in summaries}

    def games(self, player: str | None = None, theme: str | None = None) -> list[Seats]:
        """Oldest first. None means everyone, or every theme."""
        names, themes = (
            {name for name in known if wanted is None or fold(name) == fold(wanted)}
            for known, wanted in zip(self._names, (player, theme), strict=True)
        )
        return [
            seats
            for seats in self._games
            if seats[0].theme in themes and any(seat.name in names for seat in seats)
        ]

    def sections(self, player: str | None = None, theme: str | None = None) -> list[Section]:
        """Those that have something to show."""
        games = self.games(player, theme)
        sections = [_alone(_solo(games, player)), _together(games, player), self._hardest(player, theme)]
        return [section for section in sections if section.rows]

    def progress(self, player: str | None = None, theme: str | None = None) -> dict[str, list[Point]]:
        """A series for each kind of game. With two sides a slip may be a word not yet known, so they are apart."""
        series = defaultdict(list)
        for game in _solo(self.games(player, theme), player):
            if _sets_records(game) and game.slips is not None:
                kind = "Two-sided pairs" if game.two_sided else "Identical pairs"
                series[kind].append(Point(game.saved, game.slips / game.pairs))
        return dict(sorted(series.items()))

    def _hardest(self, player: str | None, theme: str | None) -> Section:
        names = [player] if player else []
        hardest = hardest_pairs(self._store.latest_games(GAMES_CONSIDERED, theme, names), names)
        return Section(
            "Hardest pairs",
            f"From the latest {GAMES_CONSIDERED} games. A pair is missed when you hold one card, have seen its "
            "partner and pick another. Getting it right halves its count.",
            ("Pair", "Theme", "Missed"),
            [(hard.pair.name, hard.theme, str(hard.misses)) for hard in hardest[:_HARDEST_LISTED]],
        )


def _distinct(names: set[str]) -> list[str]:
    return sorted({fold(name): name for name in sorted(names, reverse=True)}.values(), key=str.casefold)


def _solo(games: list[Seats], player: str | None) -> list[Summary]:
    """A computer's solo games count only when it is asked for by name."""
    return [seats[0] for seats in games if len(seats) == 1 and (player or not seats[0].level)]


def _sets_records(game: Summary) -> bool:
    return game.finished and game.deal is not None and not game.replay


def _alone(games: list[Summary]) -> Section:
    by_size = defaultdict(list)
    for game in games:
        by_size[game.pairs, game.rows, game.columns].append(game)
    table = []
    for (pairs, rows, columns), played in sorted(by_size.items()):
        size = f"{rows}x{columns}" if rows * columns == 2 * pairs else f"{2 * pairs} cards"
        finished = sum(game.finished for game in played)
        figures = ["-"] * 4
        if counted := [game for game in played if _sets_records(game)]:
            turns, times = [game.turns for game in counted], [game.seconds for game in counted]
            figures = [str(min(turns)), f"{sum(turns) / len(turns):.1f}"]
            figures += [clock_time(min(times)), clock_time(sum(times) / len(times))]
        table.append((size, str(finished), str(len(played) - finished), *figures))
    return Section(
        "Playing alone",
        "Best and average cover finished solo games, without replays or practice. The counts cover all solo games.",
        ("Size", "Finished", "Unfinished", "Best turns", "Avg turns", "Best time", "Avg time"),
        table,
    )


def _together(games: list[Seats], player: str | None) -> Section:
    outcomes = ("Wins", "Draws", "Losses", "Unfinished")
    tally: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for seats in games:
        for seat in seats if len(seats) > 1 else ():
            best_rival = max(other.score or 0 for other in seats if other is not seat)
            lead = (seat.score or 0) - best_rival
            outcome = "Wins" if lead > 0 else "Draws" if lead == 0 else "Losses"
            tally[seat.name][outcome if seat.finished else "Unfinished"] += 1
    table = []
    for name in _distinct(set(tally)):
        if player is None or fold(player) == fold(name):
            counts = sum((tally[other] for other in tally if fold(other) == fold(name)), Counter[str]())
            table.append((name, *(str(counts[outcome]) for outcome in outcomes)))
    return Section(
        "Playing together",
        "Games of two to four players. Sharing the top score is a draw.",
        ("Player", *outcomes),
        table,
    )
