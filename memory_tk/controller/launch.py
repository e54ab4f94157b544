"""What the command line asks of a game, and how either view acts on it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from memory_tk.base import home
from memory_tk.base.errors import InputError
from memory_tk.game.record import Record
from memory_tk.game.settings import ALL, Settings, parse_deal, recall
from memory_tk.history.store import Store
from memory_tk.library import catalog
from memory_tk.model import Theme

from . import dealer
from .controller import Controller
from .timing import Clock

if TYPE_CHECKING:
    from argparse import Namespace

    from memory_tk.library.wordlists import Options


class Launch(NamedTuple):
    view: str = "window"  # or "text" or "plain"
    choices: Mapping[str, str] = {}  # settings that hold for this run alone
    theme: Theme | None = None
    deal: int | None = None
    practise: bool = False
    new: bool = False

    @property
    def describes_game(self) -> bool:
        return bool(self.theme or self.deal or self.practise or self.choices.keys() - {"delay"})

    def controller(self, clock: Clock, *, ticks: bool = False) -> Controller:
        store = Store(home.folder())
        settings = recall(store.remembered()).changed(self.choices)
        if self.theme:
            settings = settings._replace(theme=self.theme.name)
        controller = Controller(clock, store, settings, self.theme, ticks=ticks)
        if "size" in self.choices:
            try:
                controller.insist_on_size()
            except InputError:
                controller.close()
                raise
        return controller

    def unfinished(self, controller: Controller) -> Record | None:
        return None if self.new or self.describes_game else controller.store.claim_unfinished()


def game_from(parsed: "Namespace") -> Launch:
    choices = {
        key: text for key in ("size", "delay", "players") if (text := getattr(parsed, key)) is not None
    }
    Settings().changed(choices)  # a bad value is refused before any window shows
    options = reading_options(parsed)
    if parsed.theme is None and options:
        raise InputError("Flags such as --columns say how to read a file. Name the file with --theme PATH.")
    deal = None if parsed.deal is None else parse_deal(parsed.deal)
    theme = None if parsed.theme is None else catalog.load_name_or_path(parsed.theme, options)
    if theme:
        dealer.shortfall(theme, ALL)  # so is a theme that fills no board
    view = "plain" if parsed.plain else "text" if parsed.text else "window"
    return Launch(view, choices, theme, deal, parsed.practise, parsed.new)


def reading_options(parsed: "Namespace") -> "Options | None":
    """None when all is to be guessed, so that a saved theme is read without the importer."""
    if {parsed.columns, parsed.header, parsed.separator, parsed.encoding, parsed.sheet} == {None}:
        return None
    from memory_tk.library import wordlists

    columns = None if parsed.columns is None else wordlists.parse_columns(parsed.columns)
    return wordlists.Options(columns, parsed.header, parsed.separator, parsed.encoding, parsed.sheet)
