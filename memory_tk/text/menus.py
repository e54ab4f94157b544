"""The welcome and the three menus. Enter keeps the current choice."""

from memory_tk.base.errors import InputError
from memory_tk.base.words import quoted, whole_number
from memory_tk.controller import messages
from memory_tk.controller.controller import Controller
from memory_tk.game.settings import UNNAMED
from memory_tk.library import catalog

from .console import ask_until_usable

_SIZES = {"a": "4x4", "b": "6x6", "c": "8x8", "e": "4x4", "m": "6x6", "d": "8x8"}
_DELAYS = {"f": "2", "m": "4", "s": "6", "w": "wait"}
_SIZE_MENU = """
Sizes:
  A) 4x4 Small
  B) 6x6 Medium
  C) 8x8 Large
  Or type a size such as 2x5 (10 cards), or all for the whole theme."""
_DELAY_MENU = """
How long a miss stays up:
  F) Fast, 2 seconds
  M) Moderate, 4 seconds
  S) Slow, 6 seconds
  W) Wait until you go on"""


def welcome() -> None:
    print("Welcome to Memory!")
    print(*messages.RULES, sep="\n")
    print("Type a card's number and press Enter. Type h for help, or q to quit.")


def choose_game(controller: Controller) -> bool:
    """Go through the menus. True if the player asked to practise."""
    practise = _theme_menu(controller)

    print(_SIZE_MENU)
    _ask_setting(controller, "size", _SIZES, "Or type A, B or C.")
    print(_DELAY_MENU)
    _ask_setting(controller, "delay", _DELAYS, "Or type F, M, S or W.")
    print()
    return practise


def _theme_menu(controller: Controller) -> bool:
    entries, current = catalog.entries(), controller.theme.name
    for notice in controller.take_notices():
        print(notice)
    print("\nThemes:")
    for number, entry in enumerate(entries, 1):
        print(f"  {number}) {entry.name}")
    print("  Or first type P to change the players, or R to practise missed pairs.")
    if controller.settings.players != (UNNAMED,):
        _say_players(controller)
    practise = False

    def take(answer: str) -> bool:
        nonlocal practise
        if answer.lower() == "p":
            _players_menu(controller)
            return False
        if answer.lower() == "r":
            practise = True
            print("The pairs that you missed most will be dealt.")
            return False
        if answer:
            number = whole_number(answer) or 0
            entry = entries[number - 1] if 1 <= number <= len(entries) else catalog.find(answer)
            if entry is None:
                raise InputError(f"{quoted(answer)} is not a theme. Type a number from 1 to {len(entries)}.")
            controller.choose(catalog.read_entry(entry))
            for note in controller.theme.notes:
                print(note.text)
        return True

    while not ask_until_usable(f"Choose a theme (1-{len(entries)}, Enter for {current}): ", take):
        pass
    return practise


def _players_menu(controller: Controller) -> None:
    print("Type one to four players with commas between, such as Ana,Ben or Ana,bot:easy.")
    print("The computer players are bot:easy, bot:medium, bot:hard and bot:expert.")
    _ask_setting(controller, "players", {}, "")
    _say_players(controller)


def _say_players(controller: Controller) -> None:
    print(f"Playing: {', '.join(player.name for player in controller.settings.players)}.")


def _ask_setting(controller: Controller, key: str, shortcuts: dict[str, str], reminder: str) -> None:
    def take(answer: str) -> None:
        try:
            if answer:
                controller.choose(**{key: shortcuts.get(answer.lower(), answer)})
        except InputError as error:
            raise InputError(f"{error} {reminder}".strip()) from None

    ask_until_usable(f"Choose the {key} (Enter for {controller.settings.spelled(key)}): ", take)
