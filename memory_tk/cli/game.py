"""From the game's flags to what they ask for."""

from typing import TYPE_CHECKING

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.controller.launch import Launch
from memory_tk.game.settings import Choose, parse_deal
from memory_tk.library import catalog

if TYPE_CHECKING:
    from argparse import Namespace

    from memory_tk.library.wordlists import Options

_WITH_A_FLAG = (Choose.mode, Choose.size, Choose.delay, Choose.players, Choose.sound, Choose.language)


def launch_from(parsed: "Namespace | None") -> Launch:
    """A bad value is refused here, before any window shows."""
    if parsed is None:
        return Launch()
    chosen = tuple(
        choice.read(text)
        for choice in _WITH_A_FLAG
        if (text := getattr(parsed, choice.name, None)) is not None
    )
    of_the_window = [
        choice(True) for choice in (Choose.fullscreen, Choose.simple) if getattr(parsed, choice.name)
    ]
    if of_the_window and (parsed.text or parsed.plain):
        raise InputError(tr("--simple and --fullscreen are for the window. Leave them out in text mode."))
    options = reading_options(parsed)
    if parsed.theme is None and options:
        raise InputError(
            tr("Flags such as --columns say how to read a file. Name the file with --theme PATH.")
        )
    deal = None if parsed.deal is None else parse_deal(parsed.deal)
    theme = (
        None
        if parsed.theme is None
        else catalog.require_playable(catalog.load_name_or_path(parsed.theme, options))
    )
    return Launch((*chosen, *of_the_window), theme, deal, parsed.practise, parsed.new)


def reading_options(parsed: "Namespace") -> "Options | None":
    """None when all is to be guessed, so that a saved theme is read without the importer."""
    if {parsed.columns, parsed.header, parsed.separator, parsed.encoding, parsed.sheet} == {None}:
        return None
    from memory_tk.library import wordlists

    columns = None if parsed.columns is None else wordlists.parse_columns(parsed.columns)
    return wordlists.Options(columns, parsed.header, parsed.separator, parsed.encoding, parsed.sheet)
