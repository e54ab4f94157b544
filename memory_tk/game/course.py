"""One person's way through one theme: which pairs come next, and how far they have come."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from memory_tk.model import Deal, Pair, shuffled, unambiguous

from .learning import Standing, Verdict, after

ROUND, _SHORTEST_ROUND = 6, 4  # pairs
SITTING = 24  # different pairs, which make a day's work
# After this many times in a row, a pair stays due but no longer holds up the end of the day.
# Or someone who always picks in the same order would never be done.
MOST_LEFT_LAST = 4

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
        self._left_last = Counter[Texts]()
        self._missed_today: set[Texts] = set()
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
        fresh = max(0, min(self._goal - len(met_today), progress.due - again + progress.new))
        return again + fresh - sum(times >= MOST_LEFT_LAST for times in self._left_last.values())

    def was_left_last(self, pair: Pair) -> bool:
        """Whether it is still due because it was left until it could not be wrong."""
        return pair.texts in self._left_last

    def hardest(self) -> dict[Texts, int]:
        """The misses of the pairs that are not yet known."""
        return {texts: one.misses for texts, one in self._standings.items() if one.misses and not one.known}

    def take_changes(self) -> dict[Texts, Standing | None]:
        """What is to be stored. None deletes a standing."""
        changes, self._changes = self._changes, {}
        return changes

    def set_day(self, today: int) -> None:
        if today != self._today:
            self._today, self._goal, self._missed_today = today, SITTING, set()
            self._left_last.clear()
            self._turn_back_to(today)

    def go_on(self) -> None:
        """Begin another sitting, now that today's work is done."""
        self._goal = SITTING + sum(one.met == self._today for one in self._standings.values())

    def answer(self, pair: Pair, verdict: Verdict) -> None:
        if pair.texts not in self._pairs:  # it has left the theme since this round was dealt
            return
        texts = pair.texts
        if verdict is Verdict.WRONG:
            self._missed_today.add(texts)
        elif verdict is Verdict.LEFT_LAST and texts in self._missed_today:
            verdict = Verdict.RIGHT  # it has been marked already, so there is nothing left to dodge
        self._set(texts, after(verdict, self._standings.get(texts), self._today))
        times = self._left_last.pop(texts, 0)
        if verdict is Verdict.LEFT_LAST and self._standings[texts].due <= self._today:
            self._left_last[texts] = times + 1

    def next_round(self, random: Random) -> Round:
        """What is due, then new pairs in the list's order, then if need be others to choose among."""
        standings, today = self._standings, self._today
        due = sorted(
            (texts for texts, one in standings.items() if one.due <= today),
            key=lambda texts: (standings[texts].met != today, standings[texts].due),
        )
        new = (texts for texts in self._pairs if texts not in standings)
        # Past its goal a sitting takes in no more, or each round's last pair would call for another round.
        has_room = sum(one.met == today for one in standings.values()) < self._goal
        again = [texts for texts in due if standings[texts].met == today]
        fresh = chain(due[len(again) :], new) if has_room or not again else ()
        wanted = list(islice(self._compatible(chain(again, fresh)), ROUND))
        padded = self._compatible(chain((pair.texts for pair in wanted), self._others(random), new))
        pairs = list(islice(padded, max(len(wanted), _SHORTEST_ROUND) if wanted else ROUND))

        def place(pair: Pair) -> tuple[bool, bool]:
            """People play from the top, so the last place goes to a pair that has nothing to prove today."""
            standing = standings.get(pair.texts)
            return pair.texts not in self._left_last, standing is None or standing.met == today

        firsts = (pair.faces[0] for pair in sorted(pairs, key=place))
        deal = (*firsts, *shuffled((pair.faces[1] for pair in pairs), random))
        return Round(deal, tuple(pair for pair in pairs if pair.texts not in standings))

    def _others(self, random: Random) -> Iterator[Texts]:
        """Pairs that are not due: first those not seen today, and of them the least known."""
        standings, today = self._standings, self._today
        yield from sorted(
            (texts for texts, one in standings.items() if one.due > today),
            key=lambda texts: (standings[texts].met == today, standings[texts].streak + random.random()),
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
