"""The people whom the game remembers, and their emblems."""

from collections.abc import Callable

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.words import fold, quoted
from memory_tk.game.players import Player, person, unnamed
from memory_tk.game.settings import Choose
from memory_tk.history.store import Store

from .choices import Choices
from .turns import Turns

_ANIMALS = "fox panda frog owl lion penguin rabbit elephant cat dog bear monkey pig turtle whale bee"
EMBLEMS = tuple(f"animals/{name}.png" for name in _ANIMALS.split())
_COMPUTERS = tuple(f"things/{name}.png" for name in ("robot", "rocket", "train", "clock"))


def removal_question(player: Player) -> str:
    return tr(
        "Remove {name}, with all their progress and the games that they played alone? This cannot be undone.",
        name=player.label,
    )


def merging_question(old: Player, new: Player) -> str:
    return tr(
        "{new} has played here too. Join the games and progress of {old} with theirs?",
        old=old.label,
        new=new.label,
    )


class People:
    def __init__(self, store: Store, choices: Choices, turns: Turns, deal_again: Callable[[], None]) -> None:
        self._store, self._choices, self._turns = store, choices, turns
        self._deal_again = deal_again

    def between_games(self) -> "People":
        """For menus that end by starting a game: a change of people then needs no deal of its own."""
        return People(self._store, self._choices, self._turns, lambda: None)

    def known(self) -> list[Player]:
        """Those at the table first, and then the most recently seated."""
        seated = [player for player in self._choices.settings.players if not player.level]
        everyone: dict[str, Player] = {}
        for player in (*seated, *(Player(one.name) for one in self._store.people())):
            everyone.setdefault(fold(player.name), player)
        return list(everyone.values())

    def find(self, name: str) -> Player | None:
        return next((one for one in self.known() if fold(name) in (fold(one.name), fold(one.label))), None)

    def require(self, name: str) -> Player:
        if found := self.find(name):
            return found
        raise InputError(tr("Nobody here is called {name}. Check the spelling.", name=quoted(name)))

    def two(self) -> tuple[Player, Player]:
        """For "Two people": the first at the table, and whoever else played last."""
        first, *others = self.known() or [unnamed()]
        spare = unnamed() if first == unnamed(2) else unnamed(2)
        return first, next((one for one in others if one != unnamed()), spare)

    def emblems(self, players: tuple[Player, ...]) -> list[str]:
        """A different one for each. A person keeps the one that they are first given."""
        stored = {fold(one.name): one.emblem for one in self._store.people() if one.emblem}
        given: list[str] = []
        for player in players:
            own = "" if player.level else stored.get(fold(player.name), "")
            taken = {*given, *(stored.get(fold(other.name)) for other in players if other != player)}
            free = sorted(set(EMBLEMS) - taken, key=lambda one: (one in stored.values(), EMBLEMS.index(one)))
            given.append(
                next(
                    one for one in (own, *(_COMPUTERS if player.level else free)) if one and one not in given
                )
            )
            if not (player.level or own):
                self._store.set_emblem(player.name, given[-1])
        return given

    def set_emblem(self, player: Player, emblem: str) -> None:
        self._done(self._store.set_emblem(player.name, emblem))
        self._choices.choose()

    def rename(self, old: Player, name: str) -> None:
        """Onto the name of someone else, this merges the two: ask first."""
        new = person(name)
        self._done(self._store.add_person(old.name) and self._store.rename_person(old.name, new.name))
        self._reseat(lambda player: new if fold(player.name) in (fold(old.name), fold(new.name)) else player)

    def remove(self, player: Player) -> None:
        self._done(self._store.remove_person(player.name))
        self._reseat(lambda other: None if fold(other.name) == fold(player.name) else other)

    def _done(self, saved: bool) -> None:
        if not saved:
            raise InputError(self._store.trouble)

    def _reseat(self, successor: Callable[[Player], Player | None]) -> None:
        """The game on the table goes on if it keeps all its seats. Learn must read the person's progress anew."""
        before = self._choices.settings.players
        after = tuple(dict.fromkeys(filter(None, map(successor, before))))
        if len(after) < len(before) and all(player.level for player in after):
            after = (unnamed(), *after)
        same_seats = after == tuple(map(successor, before))
        if same_seats and len(self._turns.setup.players) == len(after):
            self._turns.relabel(lambda setup: setup._replace(players=after))
        self._choices.choose(*[Choose.players(after)] * (after != before))
        if not same_seats or self._turns.tutor:
            self._deal_again()
