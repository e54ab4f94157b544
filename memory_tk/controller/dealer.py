"""Turns the settings into the setup of a new game."""

from random import SystemRandom

from memory_tk.game.record import Setup
from memory_tk.game.settings import ALL, Settings, Size, board_for, largest_board
from memory_tk.history.store import Store
from memory_tk.library.catalog import require_playable
from memory_tk.model import LAST_DEAL, Pair, Theme

from . import messages

_DICE = SystemRandom()


def shortfall(theme: Theme, size: Size) -> str:
    """Why the theme cannot fill the board; empty if it can."""
    capacity = require_playable(theme).capacity
    if size.pairs <= capacity:
        return ""
    return messages.too_small(theme.name, capacity, str(size), str(largest_board(capacity)))


def set_up(
    theme: Theme, settings: Settings, store: Store, *, number: int | None, practise: bool, starter: int
) -> tuple[Setup, list[str]]:
    """The setup, and sentences for whatever about it the player would not expect."""
    notices = []
    theme = theme.with_words() if settings.pictures == "words" else theme
    size, count = settings.size, settings.size.pairs
    if short := shortfall(theme, size):
        notices += [short, messages.all_dealt(theme.capacity)]
    if short or size == ALL:
        size, count = board_for(theme.capacity), theme.capacity

    wanted = _most_missed(theme, settings, store) if practise else []
    number = number or _DICE.randint(1, LAST_DEAL)
    deal = theme.deal(count, number, wanted)
    if practised := {face.pair for face in deal}.intersection(wanted):
        notices.append(messages.practising(len(practised)))
    elif practise:
        deal = theme.deal(count, number)  # the missed pairs may all have been crowded out
        notices.append(messages.NOTHING_TO_PRACTISE.format(theme=theme.name))

    setup = Setup(
        theme.name, size, deal, None if practised else number, settings.players, starter, new_seed()
    )
    return setup._replace(replay=store.seen_before(setup)), notices


def new_seed() -> int:
    return _DICE.getrandbits(48)


def _most_missed(theme: Theme, settings: Settings, store: Store) -> list[Pair]:
    from memory_tk.game.practice import GAMES_CONSIDERED, hardest_pairs

    names = [player.name for player in settings.players]
    hardest = hardest_pairs(store.latest_games(GAMES_CONSIDERED, theme.name, names), names)
    still_there = {pair.texts: pair for pair in theme.pairs}
    return [still_there[hard.pair.texts] for hard in hardest if hard.pair.texts in still_there]
