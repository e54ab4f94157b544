"""The menu bar, its shortcuts, and the four menus of choices that the toolbar shares."""

import tkinter as tk
from collections.abc import Callable, Mapping
from functools import partial

from memory_tk.game.settings import APPEARANCES, LEVELS, PICTURE_STYLES, TEXT_SIZES, UNNAMED, Settings
from memory_tk.gui.actions import Actions
from memory_tk.gui.kit.style import Style
from memory_tk.gui.kit.widgets import shown
from memory_tk.library import catalog

_SIZES = {
    "2x5": "2 × 5, 10 cards",
    "4x4": "4 × 4 Small",
    "6x6": "6 × 6 Medium",
    "8x8": "8 × 8 Large",
    "all": "The whole theme",
}
_DELAYS = {"2": "2 s Fast", "4": "4 s Moderate", "6": "6 s Slow", "wait": "Until I go on"}
_HEADINGS = ("Game", "Themes", "View", "Help")
_THEMES_A_COLUMN = 18
CHOICES = ("theme", "size", "delay", "players")


class Menus:
    def __init__(self, root: tk.Tk, style: Style, actions: Actions, settings: Callable[[], Settings]) -> None:
        self._root, self._style, self._actions, self._settings = root, style, actions, settings
        self._values = {key: tk.StringVar(root) for key in Settings._fields}
        self._bar = tk.Menu(root, name="menubar", cursor="")
        self._menus: list[tk.Menu] = []
        style.colour_menu(self._bar, bar=True)
        for heading in _HEADINGS:
            self._bar.add_cascade(label=heading, underline=0)
        # Left to itself, Tcl would read the index of its whole library to find what a menu bar needs.
        root.tk.eval("catch {source [file join $tk_library tearoff.tcl]}")
        root.configure(menu=self._bar)

    def sync(self) -> None:
        """Tick what is in force, which is not what was clicked if the player then thought better of it."""
        for key, value in self._values.items():
            value.set(self._settings().spelled(key))

    def restyle(self) -> None:
        self._style.colour_menu(self._bar, bar=True)
        for menu in self._menus:
            self._style.colour_menu(menu)

    def choices(self, parent: tk.Misc, key: str) -> tk.Menu:
        menu = self._menu(parent, key)
        menu.configure(postcommand=partial(self._fill_choices, menu, key))
        self._fill_choices(menu, key)
        return menu

    def _fill_choices(self, menu: tk.Menu, key: str) -> None:
        actions = self._actions
        menu.delete(0, "end")
        if key == "delay":
            self._options(menu, key, _DELAYS, actions.set)
            return
        if key == "theme":
            labels = {entry.name: entry.name for entry in catalog.entries()}
            more, open_more = "Your own words or pictures…", actions.new_theme
        elif key == "size":
            labels, more, open_more = _SIZES, "Custom…", actions.custom_size
        else:
            people = [player.name for player in self._settings().players if not player.level] or [
                UNNAMED.name
            ]
            friend = people[1] if len(people) > 1 else "Player 2" if people[0] != "Player 2" else "Player 1"
            labels = {people[0]: "Solo", f"{people[0]},{friend}": "Two people"}
            labels |= {f"{people[0]},bot:{level}": f"Against the computer: {level}" for level in LEVELS}
            more, open_more = "Names and more players…", actions.players
        self._options(menu, key, labels, actions.choose_game)
        menu.add_separator()
        menu.add_command(label=more, command=open_more)

    def fill(self) -> None:
        """The menus can wait until the board is on the screen."""
        actions = self._actions
        game, themes, view, help_menu = (self._menu(self._bar, heading.lower()) for heading in _HEADINGS)
        self._command(game, "&New game", actions.new_game, "n", "<F2>")
        self._command(game, "Same deal &again", actions.same_deal, "r")
        self._command(game, "Today's dea&l", actions.daily_deal, "d")
        self._command(game, "Deal n&umber…", actions.deal_number, "g")
        self._command(game, "Practise &missed pairs", actions.practise, "m")
        game.add_separator()
        for key, label in zip(CHOICES, ("&Theme", "Si&ze", "&Delay", "Pla&yers"), strict=True):
            self._cascade(game, label, self.choices(game, key))
        game.add_separator()
        self._command(game, "&Pause or continue", actions.toggle_pause, "p", "<p>", "<P>", "<Pause>")
        self._command(game, "&Statistics…", actions.statistics, "t")
        self._command(game, "&Quit", actions.quit, "q", "<Control-w>")

        self._command(themes, "&New theme from your words or pictures…", actions.new_theme, "o")
        self._command(themes, "&Edit, rename, export or delete…", actions.edit_theme, "e")
        self._command(themes, "&Print cards…", actions.print_cards)

        self._options(view, "appearance", APPEARANCES, actions.set)
        view.add_separator()
        self._options(self._cascade(view, "&Text size"), "text_size", TEXT_SIZES, actions.set)
        self._options(self._cascade(view, "&Pictures"), "pictures", PICTURE_STYLES, actions.set)
        for key, label in {"calm": "Calm: no timer, turns or rating", "motion": "Motion"}.items():
            toggle = partial(actions.toggle, key)
            view.add_checkbutton(
                label=label,
                underline=0,
                variable=self._values[key],
                onvalue="on",
                offvalue="off",
                command=toggle,
            )
        for key, step in {"plus": 1, "equal": 1, "KP_Add": 1, "minus": -1, "KP_Subtract": -1}.items():
            self._bind(self._shortcut(key), partial(actions.step_text_size, step))

        self._command(help_menu, "&How to play", actions.how_to_play, "", "<F1>")
        self._command(help_menu, "&About", actions.about)
        for heading, menu in zip(_HEADINGS, (game, themes, view, help_menu), strict=True):
            self._bar.entryconfigure(heading, menu=menu)

    def _menu(self, parent: tk.Misc, name: str) -> tk.Menu:
        menu = tk.Menu(parent, name=f"{name}_menu")
        self._style.colour_menu(menu)
        self._menus.append(menu)
        return menu

    def _cascade(self, parent: tk.Menu, label: str, menu: tk.Menu | None = None) -> tk.Menu:
        text = label.replace("&", "")
        menu = menu or self._menu(parent, text.split()[0].lower())
        parent.add_cascade(label=text, underline=label.index("&"), menu=menu)
        return menu

    def _command(
        self, menu: tk.Menu, label: str, action: Callable[[], None], letter: str = "", *keys: str
    ) -> None:
        hint = (
            f"{'Command' if self._style.aqua else 'Ctrl'}+{letter.upper()}"
            if letter
            else "".join(keys).strip("<>")
        )
        menu.add_command(
            label=label.replace("&", ""), underline=label.index("&"), accelerator=hint, command=action
        )
        for key in (*keys, *(map(self._shortcut, (letter, letter.upper())) if letter else ())):
            self._bind(key, action)

    def _options(
        self, menu: tk.Menu, key: str, labels: Mapping[str, str], act: Callable[[str, str], None]
    ) -> None:
        def choose(value: str) -> None:
            act(key, value)
            self.sync()

        for number, (value, label) in enumerate(labels.items()):
            menu.add_radiobutton(
                label=shown(self._style, label),
                value=value,
                variable=self._values[key],
                command=partial(choose, value),
                columnbreak=number > 0 and number % _THEMES_A_COLUMN == 0,
            )

    def _shortcut(self, key: str) -> str:
        return f"<{'Command' if self._style.aqua else 'Control'}-{key}>"

    def _bind(self, key: str, action: Callable[[], None]) -> None:
        self._root.bind(key, lambda _: None if self._actions.dialog_is_open else action())
