"""The welcome and the three menus. Enter keeps the current choice."""

from collections.abc import Mapping
from typing import TypeVar

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.words import quoted, whole_number
from memory_tk.controller.controller import Controller
from memory_tk.game import modes
from memory_tk.game.settings import Choice, Choose, Settings
from memory_tk.game.sizes import LARGE, MEDIUM, SMALL
from memory_tk.library import catalog
from memory_tk.model import Mode

from . import people
from .console import ask_until_usable
from .remedies import with_flag

_T = TypeVar("_T")
_SIZES = {"a": SMALL, "b": MEDIUM, "c": LARGE, "e": SMALL, "m": MEDIUM, "d": LARGE}
_DELAYS = {"f": 2.0, "m": 4.0, "s": 6.0, "w": None}


def welcome(mode: Mode) -> None:
    print(tr("Welcome to Memory!"), modes.rules_of(mode), sep="\n")
    print(tr("Type a card's number and press Enter. Type h for help, or q to quit."))


def choose_game(controller: Controller) -> None:
    """Go through the menus, and start the game."""
    practise = _theme_menu(controller)
    sizes = tr(
        "Sizes:\n  A) 4x4 Small\n  B) 6x6 Medium\n  C) 8x8 Large\n"
        "  Or type a size such as 2x5 (10 cards), or all for the whole theme."
    )
    print(f"\n{sizes}")
    question = tr("Choose the size (Enter for {size}): ", size=controller.settings.size)
    sized = _ask(controller, question, Choose.size, _SIZES, tr("Or type A, B or C."))
    delays = tr(
        "How long a miss stays up:\n  F) Fast, 2 seconds\n  M) Moderate, 4 seconds\n  S) Slow, 6 seconds\n"
        "  W) Wait until you go on"
    )
    print(f"\n{delays}")
    question = tr(
        "Choose the delay (Enter for {delay}): ", delay=Choose.delay.spell(controller.settings.delay)
    )
    _ask(controller, question, Choose.delay, _DELAYS, tr("Or type F, M, S or W."))
    print()
    controller.start(practise=practise, explain_size=sized)


def _theme_menu(controller: Controller) -> bool:
    """True if the player asked to practise."""
    entries, current = catalog.entries(), controller.choices.load_theme().name
    for notice in controller.news.take_notices():
        print(notice)
    print(f"\n{tr('Themes:')}")
    for number, entry in enumerate(entries, 1):
        print(f"  {number}) {entry.name}")
    print(
        f"  {tr('Or first type P to change the players, M for another mode, or R to practise missed pairs.')}"
    )
    if controller.settings.players != Settings().players:
        _say_players(controller)
    if controller.settings.mode != Settings().mode:
        print(tr("Mode: {mode}.", mode=modes.name_of(controller.settings.mode)))
    practise = False

    def take(answer: str) -> bool:
        nonlocal practise
        match answer.lower():
            case "p":
                people.players_menu(controller)
                _say_players(controller)
            case "m":
                _mode_menu(controller)
            case "r":
                practise = True
                print(tr("The pairs that you missed most will be dealt."))
            case "":
                controller.check()
                return True
            case _:
                _choose_theme(controller, answer, entries)
                return True
        return False

    question = tr("Choose a theme (1-{last}, Enter for {theme}): ", last=len(entries), theme=current)
    while not ask_until_usable(question, take):
        pass
    return practise


def _choose_theme(controller: Controller, answer: str, entries: list[catalog.Entry]) -> None:
    number = whole_number(answer) or 0
    entry = entries[number - 1] if 1 <= number <= len(entries) else catalog.find(answer)
    if entry is None:
        raise InputError(
            tr(
                "{text} is not a theme. Type a number from 1 to {last}.",
                text=quoted(answer),
                last=len(entries),
            )
        )
    theme = catalog.read_entry(entry)
    controller.check(theme=theme)
    controller.choices.choose(theme=theme)
    for note in theme.notes:
        print(with_flag(note))


def _mode_menu(controller: Controller) -> None:
    numbered = {str(number): mode for number, mode in enumerate(Mode, 1)}
    for number, mode in numbered.items():
        print(f"  {number}) {modes.name_of(mode)}: {modes.rules_of(mode)}")
    _ask(
        controller,
        tr("Choose the mode (Enter for {mode}): ", mode=modes.name_of(controller.settings.mode)),
        Choose.mode,
        numbered,
    )


def _say_players(controller: Controller) -> None:
    print(tr("Playing: {names}.", names=", ".join(player.label for player in controller.settings.players)))


def _ask(
    controller: Controller, question: str, choice: Choice[_T], shortcuts: Mapping[str, _T], reminder: str = ""
) -> bool:
    """False if the current choice was kept."""

    def take(answer: str) -> bool:
        try:
            if answer:
                key = answer.lower()
                controller.choices.choose(choice(shortcuts[key]) if key in shortcuts else choice.read(answer))
        except InputError as error:
            raise InputError(f"{error} {reminder}".strip()) from None
        return bool(answer)

    return ask_until_usable(question, take)
