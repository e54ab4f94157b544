"""A family or a class at a glance: who has played, and how far each has come with a theme."""

import time
from collections import Counter
from functools import cache, partial
from typing import NamedTuple

from memory_tk.base.language import date, tr, trc
from memory_tk.base.words import alphabetical, fold
from memory_tk.game.course import Course, Progress
from memory_tk.game.players import Player
from memory_tk.game.settings import recall
from memory_tk.library import bundled_words, catalog, unsaved
from memory_tk.model import Pair, Theme

from .stats import Section
from .store import Store

_HARDEST_LISTED = 10


class Learner(NamedTuple):
    player: str
    theme: str
    progress: Progress
    hardest: dict[tuple[str, str], int]
    games: int  # of any theme
    last_played: float | None


class Group:
    def __init__(self, store: Store, today: int) -> None:
        self._store, self._today = store, today
        self._people = {fold(person.name): person for person in store.people()}
        self._begun = store.learners()
        self._theme_called = cache(
            partial(_theme_to_learn, word_language=recall(store.remembered()).word_language)
        )
        self.themes = sorted({theme for _, theme in self._begun}, key=alphabetical)

    def learners(self, player: str | None = None, theme: str | None = None) -> list[Learner]:
        """Each person and theme that Learn has begun."""
        return [
            self._learner(*begun) for begun in self._begun if _is(begun[0], player) and _is(begun[1], theme)
        ]

    def sections(self, player: str | None = None, theme: str | None = None) -> list[Section]:
        """Those that have something to show."""
        learners = self.learners(player, theme)
        return [section for section in (self._table(learners, player), _hardest(learners)) if section.rows]

    def _learner(self, player: str, theme: str) -> Learner:
        # A theme that has gone is known only by the pairs that were met.
        whole = self._theme_called(theme) or Theme(
            theme, tuple(Pair.of(*texts) for texts in self._store.standings(player, theme))
        )
        course, person = course_of(self._store, player, whole, self._today), self._people.get(fold(player))
        games, last_played = (person.games, person.last_played) if person else (0, None)
        return Learner(
            person.name if person else player, theme, course.progress, course.hardest(), games, last_played
        )

    def _table(self, learners: list[Learner], player: str | None) -> Section:
        rows: list[tuple[str, ...]] = []
        for key, person in sorted(self._people.items(), key=lambda item: alphabetical(item[1].name)):
            last = date(time.localtime(person.last_played)) if person.last_played else "-"
            courses = [
                (
                    bundled_words.theme_name(one.theme),
                    *map(
                        str, (one.progress.known, one.progress.learning, one.progress.new, one.progress.due)
                    ),
                )
                for one in learners
                if fold(one.player) == key
            ]
            if _is(person.name, player):
                about = Player(person.name).label, str(person.games), last
                rows += [(*about, *course) for course in courses or [("-",) * 5]]
        return Section(
            tr("People"),
            tr(
                "In Learn, a pair is known once it was right at the first try on three different days in a row."
            ),
            (
                trc("of a person", "Name"),
                tr("Games"),
                tr("Last played"),
                tr("Theme"),
                tr("Known"),
                tr("Learning"),
                tr("New"),
                tr("Due"),
            ),
            rows,
        )


def _is(name: str, wanted: str | None) -> bool:
    return wanted is None or fold(name) == fold(wanted)


def course_of(store: Store, person: str, theme: Theme, today: int) -> Course:
    standings = store.standings(person, theme.name)
    if (entry := catalog.find(theme.name)) and entry.kind is catalog.Kind.PICTURES:
        # Nobody edits these, so a standing with another word is that of another language, and must stay so.
        standings = {pair.texts: standings[pair.texts] for pair in theme.pairs if pair.texts in standings}
    return Course(theme.pairs, standings, today)


def follow_renaming(store: Store, theme: Theme) -> None:
    """A theme that Learn has not begun takes over from one that has gone, if it has most of the pairs met there."""
    begun = store.learners()
    if any(_is(name, theme.name) for _, name in begun):
        return
    for old in filter(unsaved.is_gone, sorted({name for _, name in begun})):
        met = {texts for person, name in begun if name == old for texts in store.standings(person, old)}
        if 2 * len(met.intersection(pair.texts for pair in theme.pairs)) > len(met):
            store.rename_theme(old, theme.name)


def _theme_to_learn(name: str, word_language: str) -> Theme | None:
    if not (theme := unsaved.theme_or_copy(name)):
        return None
    pairs = theme.to_learn().pairs or theme.with_words().to_learn().pairs
    return theme._replace(
        pairs=tuple(bundled_words.with_word_in(word_language, name, pair) for pair in pairs)
    )


def _hardest(learners: list[Learner]) -> Section:
    misses, people = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for learner in learners:
        for texts, count in learner.hardest.items():
            key = (
                bundled_words.pair_name(learner.theme, Pair.of(*texts)),
                bundled_words.theme_name(learner.theme),
            )
            misses[key] += count
            people[key] += 1
    return Section(
        tr("Hardest in Learn"),
        tr("The pairs that were missed most, and are not yet known."),
        (tr("Pair"), tr("Theme"), tr("Missed"), tr("People")),
        [(*key, str(count), str(people[key])) for key, count in misses.most_common(_HARDEST_LISTED)],
    )
