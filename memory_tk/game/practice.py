"""Which pairs a player keeps missing."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from memory_tk.base.words import fold
from memory_tk.model import Pair

from .record import Record

GAMES_CONSIDERED = 100


class HardPair(NamedTuple):
    theme: str
    pair: Pair  # its texts alone
    misses: int


def hardest_pairs(records: Iterable[Record], names: Collection[str] = ()) -> list[HardPair]:
    """Most missed first, for the named people or else for everyone. `records` come oldest first.

    Taking a pair without missing it halves its count, so that pairs now known fall away.
    """
    wanted = {fold(name) for name in names}
    counts: Counter[tuple[str, str, Pair]] = Counter()
    for record in records:
        misses, taken = _misses_and_matches(record)
        for seat, pair in [*misses, *(key for key in taken if key not in misses)]:
            player = record.setup.players[seat]
            if not player.level and (not wanted or fold(player.name) in wanted):
                key = fold(player.name), record.setup.theme, pair
                counts[key] = counts[key] + misses[seat, pair] if misses[seat, pair] else counts[key] // 2
    totals: Counter[tuple[str, Pair]] = Counter()
    for (_, theme, pair), count in counts.items():
        totals[theme, pair] += count
    return [HardPair(theme, pair, count) for (theme, pair), count in totals.most_common() if count]


def _misses_and_matches(record: Record) -> tuple[Counter[tuple[int, Pair]], list[tuple[int, Pair]]]:
    """A pair is missed by holding one of its cards, having seen the other, and picking something else."""
    misses: Counter[tuple[int, Pair]] = Counter()
    taken = []
    seen = set()
    for table in record.play_through(record.setup.new_game()):
        held, last = table.latest_faces[0], table.latest_faces[-1]
        if table.missed and held.partner in seen:
            misses[table.seat, Pair.of(*held.pair.texts)] += 1
        elif not table.missed and not table.holding:
            taken.append((table.seat, Pair.of(*held.pair.texts)))
        seen.add(last)
    return misses, taken
