"""A sitting in text mode: resume or choose a game, play it, and offer another."""

import re
import signal
import sys
from contextlib import ExitStack, closing

from memory_tk.base.errors import InputError
from memory_tk.base.words import quoted, whole_number
from memory_tk.controller import messages
from memory_tk.controller.controller import Change, Controller
from memory_tk.controller.launch import Launch

from . import console, grid, menus, terminal
from .clock import SchedClock
from .remedies import with_flag
from .views import PlainView, ScreenView

_HELP = (
    "Type a card's number and press Enter to turn it over.",
    "b reads the board by rows. r 2 reads row 2. g draws it as a grid.",
    "s says the score. p pauses. calm hides or shows the turns and time.",
    "new starts another game. q quits, and the game is kept for next time.",
)


def play(launch: Launch) -> int:
    clock = SchedClock()
    redraws = launch.view != "plain" and terminal.is_usable()
    with ExitStack() as undo:
        # Leave by an exception, so that the terminal is given back and the time is saved.
        for number in signal.Signals:
            if number.name in ("SIGTERM", "SIGHUP"):
                before = signal.signal(number, lambda caught, _: sys.exit(128 + caught))
                undo.callback(signal.signal, number, before)
        controller = undo.enter_context(closing(launch.controller(clock)))
        try:
            with closing((ScreenView if redraws else PlainView)(controller, clock)) as view:
                _Session(controller, view).run(launch)
        except console.Quit:
            print("Goodbye!")
        except KeyboardInterrupt:
            print()
            raise
    return 0


class _Session:
    def __init__(self, controller: Controller, view: PlainView) -> None:
        self._controller = controller
        self._view = view
        controller.on_change = self._changed

    def run(self, launch: Launch) -> None:
        controller = self._controller
        menus.welcome()
        unfinished = launch.unfinished(controller)
        for notice in controller.take_notices():
            print(notice)
        if unfinished and console.agrees(f"Resume your {unfinished.setup.theme} game? (Y/n): ", "y"):
            controller.resume(unfinished)
        elif launch.describes_game:
            self._view.say(*map(with_flag, launch.theme.notes if launch.theme else ()))
            controller.start(number=launch.deal, practise=launch.practise)
        else:
            if unfinished:
                controller.give_up(unfinished)
            self._choose_game()
        while True:
            while not controller.table.finished:
                self._step()
            self._finish()

    def _choose_game(self) -> None:
        self._controller.start(practise=menus.choose_game(self._controller))

    def _changed(self, change: Change) -> None:
        if change is Change.FLIPPED:
            self._view.show_flip()
        self._view.say(*self._controller.take_notices())
        if change is Change.DEALT:
            self._view.show_deal()

    def _step(self) -> None:
        controller = self._controller
        waiting = controller.table.missed or controller.player.level
        answer = self._view.wait() if waiting else self._view.ask_for_card()
        try:
            if answer == "" and waiting:
                controller.go_on()
            elif answer is not None:
                self._obey(answer)
        except InputError as error:
            self._view.say(str(error))

    def _obey(self, answer: str) -> None:
        controller, say = self._controller, self._view.say
        table, setup = controller.table, controller.setup
        if (number := whole_number(answer)) is not None:
            controller.pick(number - 1)
            return
        match re.findall(r"\d+|[^\d\s]+", answer.lower()):
            case ["h" | "help" | "?"] if self._view.redraws:
                self._pause(*_HELP)  # or the next move would paint over it
            case ["h" | "help" | "?"]:
                say(*_HELP)
            case ["b" | "board"]:
                say(*grid.spoken_rows(table, setup))
            case ["r" | "row", *rest]:
                row = whole_number("".join(rest)) or 0
                say(*grid.spoken_rows(table, setup)[row - 1 : row] or [f"Type r 1 to r {setup.size.rows}."])
            case ["g" | "grid"] if self._view.redraws:
                pass  # it is in view already
            case ["g" | "grid"]:
                say(*grid.draw(table, setup, 80, 2 * setup.size.rows))
            case ["s" | "score"]:
                self._view.show_score()
            case ["calm"]:
                controller.choose(calm="off" if controller.settings.calm else "on")
                say(f"Calm mode is {controller.settings.spelled('calm')}.")
            case ["p" | "pause"]:
                self._pause()
            case ["new"]:
                self._offer_new_game()
            case _:
                what = f"{quoted(answer)} is not a card's number." if answer else "Nothing was typed."
                raise InputError(f"{what} Pick a number from 1 to {len(table.faces)}, or h for help.")

    def _pause(self, *lines: str) -> None:
        self._controller.pause("player")
        self._view.say(*lines)
        self._view.ask(f"{messages.PAUSED} Press Enter to continue: ")
        self._controller.pause("player", False)

    def _offer_new_game(self) -> None:
        self._controller.pause("player")
        self._view.flush()
        if not self._controller.has_progress or console.agrees(f"{messages.GIVE_UP} (y/N): ", "n"):
            self._choose_game()
        self._controller.pause("player", False)

    def _finish(self) -> None:
        controller, result = self._controller, self._controller.result
        assert result
        figures = () if controller.settings.calm else result.figures
        self._view.say(result.headline, *figures, *result.lessons)
        self._view.say("You can also type s for the same deal, p to practise, or m for the menus.")
        self._view.flush()
        match console.ask_letter("Play again? (y/n): ", ("yes", "no", "same", "practise", "menus")):
            case "n":
                raise console.Quit
            case "s":
                controller.start_same_deal()
            case "m":
                self._choose_game()
            case letter:
                controller.start(practise=letter == "p")
