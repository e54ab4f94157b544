"""One person's way through one theme: which pairs come next, and how far they have come."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from memory_tk.model import Deal, Pair, shuffled, unambiguous

from .learning import FEWEST_OPTIONS, Standing, Verdict, after

ROUND = 6  # pairs
SITTING = 24  # different pairs, which make a day's work

Texts = tuple[str, str]


class Progress(NamedTuple):
    new: int
    learning: int
    known: int
    due: int

    @property
    def pairs(self) -> int:
        return self.new + self.learning + self.known


class Round(NamedTuple):
    deal: Deal
    new: tuple[Pair, ...]  # to be shown with their partners first


class Course:
    def __init__(self, pairs: Iterable[Pair], stored: Mapping[Texts, Standing], today: int) -> None:
        self._pairs = {pair.texts: pair for pair in pairs}
        self._standings = {texts: standing for texts, standing in stored.items() if texts in self._pairs}
        self._changes: dict[Texts, Standing | None] = {}
        self._left_last: dict[Texts, None] = {}
        self._follow_edits({texts: stored[texts] for texts in stored if texts not in self._pairs})
        self._today, self._goal = today, SITTING
        self._turn_back_to(today)

    @property
    def progress(self) -> Progress:
        standings = self._standings.values()
        known, due = sum(one.known for one in standings), sum(one.due <= self._today for one in standings)
        return Progress(len(self._pairs) - len(standings), len(standings) - known, known, due)

    @property
    def left_today(self) -> int:
        """A pair that was missed today is always still to do, however long the sitting has been."""
        met_today = [one for one in self._standings.values() if one.met == self._today]
        again, progress = sum(one.due <= self._today for one in met_today), self.progress
        return again + max(0, min(self._goal - len(met_today), progress.due - again + progress.new))

    @property
    def left_until_last(self) -> Pair | None:
        """One that is still due because it was left until it could hardly be wrong."""
        return next((self._pairs[texts] for texts in self._left_last), None)

    def hardest(self) -> dict[Texts, int]:
        """The misses of the pairs that are not yet known."""
        return {texts: one.misses for texts, one in self._standings.items() if one.misses and not one.known}

    def take_changes(self) -> dict[Texts, Standing | None]:
        """What is to be stored. None deletes a standing."""
        changes, self._changes = self._changes, {}
        return changes

    def set_day(self, today: int) -> None:
        if today != self._today:
            self._today, self._goal = today, SITTING
            self._turn_back_to(today)

    def go_on(self) -> None:
        """Begin another sitting, now that today's work is done."""
        self._goal = SITTING + sum(one.met == self._today for one in self._standings.values())

    def answer(self, pair: Pair, verdict: Verdict) -> None:
        if pair.texts not in self._pairs:  # it has left the theme since this round was dealt
            return
        standing = after(verdict, self._standings.get(pair.texts), self._today)
        self._set(pair.texts, standing)
        self._left_last.pop(pair.texts, None)
        if verdict is Verdict.UNPROVEN and standing.due <= self._today and standing.met < self._today:
            self._left_last[pair.texts] = None

    def next_round(self, random: Random) -> Round:
        """What is due, then new pairs in the list's order, then others to choose among."""
        standings, today = self._standings, self._today
        due = sorted(
            (texts for texts, one in standings.items() if one.due <= today),
            key=lambda texts: (
                texts not in self._left_last,
                standings[texts].met != today,
                standings[texts].due,
            ),
        )
        new = (texts for texts in self._pairs if texts not in standings)
        wanted = list(islice(chain(due, new), min(self.left_today, 4 * ROUND)))
        pairs = list(islice(self._compatible(chain(wanted, self._others(random), new)), ROUND))
        # Each wanted pair can count if it has two others after it. Those that lie on top are played first.
        pairs = pairs[: len(wanted) + FEWEST_OPTIONS - 1] if wanted else pairs
        firsts = sorted(pairs, key=lambda pair: pair.texts not in due[: 4 * ROUND])
        deal = (*(pair.faces[0] for pair in firsts), *shuffled((pair.faces[1] for pair in pairs), random))
        return Round(deal, tuple(pair for pair in pairs if pair.texts not in standings))

    def _others(self, random: Random) -> Iterator[Texts]:
        """Pairs already met: first those not seen today that are due soonest."""
        standings = self._standings
        mixed = shuffled(standings, random) if len(standings) <= SITTING**2 else standings
        yield from sorted(
            mixed, key=lambda texts: (standings[texts].met == self._today, standings[texts].due)
        )

    def _compatible(self, candidates: Iterable[Texts]) -> Iterator[Pair]:
        """With grand = big and gros = fat on the table, gros = big in the list would make a right pick wrong."""
        chosen: list[Pair] = []
        for texts in candidates:
            crossed = (cross for other in chosen for cross in _crossings(texts, other.texts))
            together = [*chosen, self._pairs[texts]]
            if self._pairs.keys().isdisjoint(crossed) and len(list(unambiguous(together))) == len(together):
                chosen = together
                yield chosen[-1]

    def _set(self, texts: Texts, standing: Standing) -> None:
        if self._standings.get(texts) != standing:
            self._standings[texts] = self._changes[texts] = standing

    def _turn_back_to(self, today: int) -> None:
        for texts, standing in self._standings.items():
            if standing.met > today:
                self._set(texts, standing.as_of(today))

    def _follow_edits(self, orphans: dict[Texts, Standing]) -> None:
        """A pair that was corrected on one side, or turned round, keeps its standing."""
        by_side = {key: texts for texts in orphans for key in enumerate(texts)}
        for texts in self._pairs if orphans else ():
            if texts in self._standings:
                continue
            first, second = texts
            same_second = by_side.get((1, second))
            corrected = same_second if same_second and _is_typo(same_second[0], first) else None
            for old in ((second, first), by_side.get((0, first)), corrected):
                if old and old in orphans:
                    self._set(texts, orphans.pop(old))
                    self._changes[old] = None
                    break


def _crossings(one: Texts, other: Texts) -> Sequence[Texts]:
    return (one[0], other[1]), (other[0], one[1])


def _is_typo(old: str, new: str) -> bool:
    """Tells "le chat" for "chat", or "niño" for "nino", from another word with the same meaning."""
    old, new = old.casefold(), new.casefold()
    shared = sum(min(old.count(letter), new.count(letter)) for letter in set(old))
    return old in new or new in old or 3 * shared >= 2 * max(len(old), len(new))
