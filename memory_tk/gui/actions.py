"""What the menus, shortcuts and buttons do."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from memory_tk.base.errors import InputError
from memory_tk.controller import messages
from memory_tk.game.settings import TEXT_SIZES, parse_deal, parse_size
from memory_tk.library import catalog
from memory_tk.model import Theme

if TYPE_CHECKING:
    from .window import Window


class Actions:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._controller = window.controller

    @property
    def dialog_is_open(self) -> bool:
        """A shortcut pressed twice can arrive before its dialog has taken the keyboard."""
        return bool(self._window.dialogs)

    def new_game(self) -> None:
        self._ask_first(self._controller.start)

    def same_deal(self) -> None:
        self._ask_first(self._controller.start_same_deal)

    def daily_deal(self) -> None:
        self._ask_first(partial(self._controller.start, number=parse_deal("daily")))

    def practise(self) -> None:
        self._ask_first(partial(self._controller.start, practise=True))

    def deal_number(self) -> None:
        def start(number: int) -> None:
            self._ask_first(partial(self._controller.start, number=number))

        from .dialogs.dialog import prompt

        question = "The same theme, size and number always give the same board. Which deal?"
        prompt(
            self._window, "Deal number", question, str(self._controller.setup.number or ""), parse_deal, start
        )

    def custom_size(self) -> None:
        from .dialogs.dialog import prompt

        question = "Rows x columns, from 2x2 to 12x12, with an even number of cards:"
        current = self._controller.settings.spelled("size")
        prompt(
            self._window,
            "Custom size",
            question,
            current,
            parse_size,
            lambda size: self.choose_game("size", str(size)),
        )

    def choose_game(self, key: str, value: str) -> None:
        """Start a game with another theme, size or players."""
        controller = self._controller
        in_play = controller.setup.theme if key == "theme" else controller.settings.spelled(key)
        if value == in_play == controller.settings.spelled(key) and not controller.table.finished:
            self._window.board.focus_card()
        elif key == "theme":
            from .kit.background import Worker

            Worker(self._window.root).run(partial(catalog.load, value), self._play, self._complain)
        else:
            self._play(None, **{key: value})

    def _play(self, theme: Theme | None, /, **choices: str) -> None:
        def start() -> None:
            try:
                self._controller.choose(theme, **choices)
            except InputError as error:
                self._complain(error)
            else:
                self._controller.start()

        self._ask_first(start)

    def set(self, key: str, value: str) -> None:
        self._controller.choose(**{key: value})
        if not self._controller.paused and not self._controller.table.finished:
            self._window.board.focus_card()

    def toggle(self, key: str) -> None:
        self.set(key, "off" if getattr(self._controller.settings, key) else "on")

    def step_text_size(self, step: int) -> None:
        sizes = list(TEXT_SIZES)
        chosen = sizes.index(self._controller.settings.text_size) + step
        self.set("text_size", sizes[max(0, min(chosen, len(sizes) - 1))])

    def toggle_pause(self) -> None:
        self._controller.pause("player", not self._controller.paused)

    def quit(self) -> None:
        self._window.close()

    def players(self) -> None:
        from .dialogs.players import PlayersDialog

        PlayersDialog(self._window, partial(self.choose_game, "players"))

    def statistics(self) -> None:
        from .dialogs.statistics import StatsDialog

        StatsDialog(self._window)

    def new_theme(self) -> None:
        from .editor.editor import Editor

        Editor(self._window, self._play_whole)

    def edit_theme(self) -> None:
        from .editor.editor import Editor

        Editor(self._window, self._play_whole).open_theme(self._controller.settings.theme)

    def print_cards(self) -> None:
        from .dialogs.printing import offer_printing

        offer_printing(self._window)

    def how_to_play(self) -> None:
        from .dialogs.help import how_to_play

        how_to_play(self._window)

    def about(self) -> None:
        from .dialogs.help import about

        about(self._window)

    def _play_whole(self, theme: Theme) -> None:
        self._ask_first(partial(self._controller.start_whole, theme))

    def _ask_first(self, start: Callable[[], None]) -> None:
        if self._controller.has_progress:
            from .dialogs.dialog import ask

            ask(self._window, "New game", messages.GIVE_UP, {"New game": start}, cancel="Keep playing")
        else:
            start()

    def _complain(self, error: InputError) -> None:
        from .dialogs.dialog import tell

        tell(self._window, "This theme cannot be played", str(error))
