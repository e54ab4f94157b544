"""The welcome and the three menus. Enter keeps the current choice."""

from collections.abc import Mapping
from typing import TypeVar

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.words import fold, quoted, whole_number
from memory_tk.controller.controller import Controller
from memory_tk.game import modes
from memory_tk.game.settings import Choice, Choose, Settings
from memory_tk.game.sizes import LARGE, MEDIUM, SMALL
from memory_tk.library import catalog
from memory_tk.library.bundled_words import theme_name
from memory_tk.model import Mode

from . import people
from .console import Console
from .remedies import with_flag

_T = TypeVar("_T")
_SIZES = {"a": SMALL, "b": MEDIUM, "c": LARGE, "e": SMALL, "m": MEDIUM, "d": LARGE}
_DELAYS = {"f": 2.0, "m": 4.0, "s": 6.0, "w": None}


class Menus:
    def __init__(self, controller: Controller, console: Console) -> None:
        self._controller, self._console = controller, console
        self._practise = False

    def welcome(self) -> None:
        self._console.tell(
            tr("Welcome to Memory!"),
            modes.rules_of(self._controller.settings.mode),
            tr("Type a card's number and press Enter. Type h for help, or q to quit."),
        )

    def choose_game(self) -> None:
        """Go through the menus, and start the game."""
        self._practise = False
        self._theme_menu()
        sized = self._size_menu()
        self._delay_menu()
        self._console.tell("")
        self._controller.start(practise=self._practise, explain_size=sized)

    def _theme_menu(self) -> None:
        controller, tell = self._controller, self._console.tell
        entries, current = catalog.entries(), theme_name(controller.choices.load_theme().name)
        tell(*controller.news.take_notices(), "", tr("Themes:"))
        tell(*(f"  {number}) {theme_name(entry.name)}" for number, entry in enumerate(entries, 1)))
        tell(tr("Or first type P for the players, M for the mode, or R to practise missed pairs."))
        if controller.settings.players != Settings().players:
            self._say_players()
        if controller.settings.mode != Settings().mode:
            self._say_mode()
        question = tr("Choose a theme (1-{last}, Enter for {theme}): ", last=len(entries), theme=current)
        while not self._console.ask_until_usable(question, lambda answer: self._take(answer, entries)):
            pass

    def _take(self, answer: str, entries: list[catalog.Entry]) -> bool:
        """True once a theme is chosen."""
        match answer.lower():
            case "p":
                people.players_menu(self._controller, self._console)
                self._say_players()
            case "m":
                self._mode_menu()
                self._say_mode()
            case "r":
                self._practise = True
                self._console.tell(tr("You will get the pairs that you missed most."))
            case _:
                self._choose_theme(answer, entries)
                return True
        return False

    def _choose_theme(self, answer: str, entries: list[catalog.Entry]) -> None:
        theme = catalog.read_entry(_entry_for(answer, entries)) if answer else None
        try:
            self._controller.check(theme=theme)
        except InputError as mismatch:
            raise InputError(f"{mismatch} {tr('Type M for the mode, or P for the players.')}") from None
        if theme:
            self._controller.choices.choose(theme=theme)
            self._console.tell(*map(with_flag, theme.notes))

    def _mode_menu(self) -> None:
        numbered = {str(number): mode for number, mode in enumerate(Mode, 1)}
        self._console.tell("", tr("Modes:"))
        for number, mode in numbered.items():
            self._console.tell(f"  {number}) {modes.name_of(mode)}: {modes.rules_of(mode)}")
        named = {modes.name_of(mode).lower(): mode for mode in Mode}
        question = tr(
            "Choose the mode (Enter for {mode}): ", mode=modes.name_of(self._controller.settings.mode)
        )
        self._ask(question, Choose.mode, numbered | named, tr("Or type its number."))

    def _size_menu(self) -> bool:
        sizes = tr(
            "Sizes:\n  A) 4x4 Small\n  B) 6x6 Medium\n  C) 8x8 Large\n"
            "  Or type a size such as 2x5 (10 cards), or all for the whole theme."
        )
        self._console.tell("", sizes)
        if self._controller.settings.mode.teaches:
            self._console.tell(tr("Learn needs no size and no delay, so just press Enter twice."))
        question = tr("Choose the size (Enter for {size}): ", size=self._controller.settings.size)
        return self._ask(question, Choose.size, _SIZES, tr("Or type A, B or C."))

    def _delay_menu(self) -> None:
        delays = tr(
            "How long two wrong cards stay up:\n  F) Fast, 2 seconds\n  M) Moderate, 4 seconds\n"
            "  S) Slow, 6 seconds\n  W) Wait until you go on"
        )
        self._console.tell("", delays)
        delay = Choose.delay.spell(self._controller.settings.delay)
        question = tr("Choose the delay (Enter for {delay}): ", delay=delay)
        self._ask(question, Choose.delay, _DELAYS, tr("Or type F, M, S or W."))

    def _say_players(self) -> None:
        names = ", ".join(player.label for player in self._controller.settings.players)
        self._console.tell(tr("Playing: {names}.", names=names))

    def _say_mode(self) -> None:
        self._console.tell(tr("Mode: {mode}.", mode=modes.name_of(self._controller.settings.mode)))

    def _ask(self, question: str, choice: Choice[_T], shortcuts: Mapping[str, _T], reminder: str) -> bool:
        """False if the current choice was kept."""

        def take(answer: str) -> bool:
            try:
                if key := answer.lower():
                    chosen = choice(shortcuts[key]) if key in shortcuts else choice.read(answer)
                    self._controller.choices.choose(chosen)
            except InputError as error:
                raise InputError(f"{error} {reminder}") from None
            return bool(answer)

        return self._console.ask_until_usable(question, take)


def _entry_for(answer: str, entries: list[catalog.Entry]) -> catalog.Entry:
    number, last = whole_number(answer) or 0, len(entries)
    as_shown = next((entry for entry in entries if fold(theme_name(entry.name)) == fold(answer)), None)
    if entry := entries[number - 1] if 1 <= number <= last else as_shown or catalog.find(answer):
        return entry
    raise InputError(
        tr("{text} is not a theme. Type a number from 1 to {last}.", text=quoted(answer), last=last)
    )
