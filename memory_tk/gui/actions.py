"""What the menus, shortcuts and buttons do. Dialogs are imported when they are first opened."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.controller import narrator
from memory_tk.controller.controller import Controller
from memory_tk.controller.dealer import MismatchError
from memory_tk.controller.turns import Pause
from memory_tk.game.settings import TEXT_SIZES, Choose, Chosen, PictureStyle, daily_deal, parse_deal
from memory_tk.model import Theme

from .dialogs.host import Host
from .kit.background import Worker


class Actions:
    def __init__(self, controller: Controller, host: Host, focus_board: Callable[[], None]) -> None:
        self._controller, self._host = controller, host
        self._focus_board = focus_board
        self._theme_reader = Worker(host.root)

    def guarded(self, action: Callable[[], object]) -> Callable[[], None]:
        """For any control of the main window: it does nothing under a dialog, or in simple mode."""
        return self._host.guarded(self._host.root, lambda: self._controller.settings.simple or action())

    def new_game(self) -> None:
        self._ask_first(self._controller.start)

    def play_again(self) -> None:
        self._ask_first(self._controller.play_again)

    def same_deal(self) -> None:
        self._ask_first(self._controller.start_same_deal)

    def daily_deal(self) -> None:
        self._deal(daily_deal())

    def practise(self) -> None:
        self._ask_first(partial(self._controller.start, practise=True))

    def deal_number(self) -> None:
        from .dialogs.dialog import prompt

        question = tr("The same theme, size and number always give the same board. Which deal?")
        current = str(self._controller.turns.setup.number or "")
        prompt(self._host, tr("Deal number"), question, current, parse_deal, self._deal, accept=tr("Play"))

    def custom_size(self) -> None:
        from .dialogs.dialog import prompt

        question = tr("Rows x columns, from 2x2 to 12x12, with an even number of cards:")
        current = str(self._controller.turns.setup.size)
        prompt(
            self._host,
            tr("Custom size"),
            question,
            current,
            Choose.size.read,
            self.play_with,
            accept=tr("Play"),
        )

    def play_with(self, chosen: Chosen) -> None:
        """Start a game with another theme, mode, size or players."""
        controller = self._controller
        unchanged = controller.settings == controller.settings.changed(chosen)
        if (
            unchanged
            and controller.turns.setup.theme == controller.settings.theme
            and not controller.turns.ending
        ):
            self.set(chosen)
        elif chosen.choice is Choose.theme:
            read = partial(controller.choices.theme_called, chosen.value)
            self._theme_reader.run(
                read, lambda theme: self.guarded(partial(self._play, theme))(), self._complain
            )
        else:
            self._play(None, chosen)

    def choose_pictures(self, chosen: Chosen) -> None:
        """Captions are only drawn, but words in place of pictures make another game."""
        styles = {self._controller.settings.pictures, chosen.value}
        if len(styles) == 2 and PictureStyle.WORDS in styles and self._controller.turns.deck.pictures:
            self._play(None, chosen)
        else:
            self.set(chosen)

    def choose_word_language(self, chosen: Chosen) -> None:
        if self._controller.turns.deck.pictures:
            self._play(None, chosen, Choose.pictures(PictureStyle.WORDS))
        else:
            self.set(chosen)

    def set(self, chosen: Chosen) -> None:
        self._controller.choices.choose(chosen)
        self._focus_board()

    def step_text_size(self, step: int) -> None:
        at = TEXT_SIZES.index(self._controller.settings.text_size) + step
        self.set(Choose.text_size(TEXT_SIZES[max(0, min(at, len(TEXT_SIZES) - 1))]))

    def toggle_full_screen(self) -> None:
        self.set(Choose.fullscreen(not self._controller.settings.fullscreen))

    def enter_simple_mode(self) -> None:
        self._controller.turns.pause(Pause.PLAYER, False)
        self.set(Choose.simple(True))

    def toggle_pause(self) -> None:
        turns = self._controller.turns
        turns.pause(Pause.PLAYER, not (turns.paused or turns.table.finished))

    def toggle_sound(self) -> None:
        self._controller.sound.toggle()
        self._focus_board()

    def go_on(self) -> None:
        self._controller.turns.go_on()
        self._focus_board()

    def players(self) -> None:
        from .dialogs.players import PlayersDialog

        seated, known = self._controller.settings.players, self._controller.people.known()
        PlayersDialog(self._host, seated, known, lambda seats: self.play_with(Choose.players(seats)))

    def people(self) -> None:
        from .dialogs.people import PeopleDialog

        PeopleDialog(
            self._host, self._controller.people, self._controller.records, self._controller.settings.theme
        )

    def review(self) -> None:
        from .dialogs.review import show_review

        if result := self._controller.narrator.result():
            show_review(self._host, result)

    def statistics(self) -> None:
        from .dialogs.statistics import StatsDialog

        StatsDialog(self._host, self._controller.records)

    def open_editor(self, *, current_theme: bool) -> None:
        from .editor.editor import Editor

        editor = Editor(self._host, self._controller.open_shelf(), self._play_new_list)
        if current_theme:
            editor.open_theme(self._controller.settings.theme)

    def print_cards(self) -> None:
        from .dialogs.printing import offer_printing

        offer_printing(self._host, self._controller.choices.load_theme(), self._controller.settings.pictures)

    def how_to_play(self) -> None:
        from .dialogs.help import how_to_play

        how_to_play(self._host, self._controller.turns.setup.mode)

    def about(self, icon: tk.PhotoImage) -> None:
        from .dialogs.help import about

        about(self._host, icon)

    def close(self) -> None:
        self._theme_reader.cancel()

    def _deal(self, number: int) -> None:
        self._ask_first(partial(self._controller.start, number=number))

    def _play(self, theme: Theme | None, *chosen: Chosen) -> None:
        from .dialogs.dialog import Answer, ask

        try:
            self._controller.check(*chosen, theme=theme)
        except MismatchError as mismatch:
            answers = [
                Answer(label, partial(self._play, theme, *chosen, *more)) for label, more in mismatch.offers
            ]
            ask(self._host, tr("Another way to play"), str(mismatch), *answers)
        else:
            self._ask_first(partial(self._controller.play, *chosen, theme=theme))

    def _play_new_list(self, theme: Theme) -> None:
        self._ask_first(partial(self._controller.play_new_list, theme))

    def _ask_first(self, start: Callable[[], None]) -> None:
        from .dialogs.dialog import Answer, ask

        if self._controller.turns.has_progress:
            new_game = Answer(tr("New game"), start)
            ask(
                self._host, tr("New game"), narrator.giving_up_question(), new_game, cancel=tr("Keep playing")
            )
        else:
            start()

    def _complain(self, error: InputError) -> None:
        from .dialogs.dialog import tell

        tell(self._host, tr("This theme cannot be played"), str(error))
