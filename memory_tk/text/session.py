"""A sitting in text mode: resume or choose a game, play it, and offer another."""

import re
import signal
import sys
from contextlib import ExitStack, closing

from memory_tk.base import language
from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.words import quoted, whole_number
from memory_tk.controller import narrator, refusals
from memory_tk.controller.controller import Controller
from memory_tk.controller.launch import Launch
from memory_tk.controller.news import Change
from memory_tk.controller.results import Result
from memory_tk.controller.turns import Pause
from memory_tk.game import languages, modes
from memory_tk.game.settings import Choose
from memory_tk.library.bundled_words import theme_name

from . import grid, sound, terminal
from .clock import SchedClock
from .console import Console, Quit, shortest_for
from .editing import LineEditor
from .keyboard import Keyboard
from .menus import Menus
from .plain import PlainView
from .remedies import with_flag
from .rows import spoken_rows
from .screen import ScreenView


def play(launch: Launch, *, plain: bool) -> int:
    clock = SchedClock()
    redraws = not plain and terminal.is_usable()
    with ExitStack() as undo:
        # Leave by an exception, so that the terminal is given back and the time is saved.
        for number in signal.Signals:
            if number.name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
                before = signal.signal(number, lambda caught, _: sys.exit(128 + caught))
                undo.callback(signal.signal, number, before)
        controller = undo.enter_context(closing(launch.controller(clock)))
        if redraws:
            keyboard = undo.enter_context(closing(Keyboard()))
            keyboard.open()
            view: PlainView = ScreenView(controller, clock, LineEditor(keyboard))
        else:
            terminal.wait_until_noticed()
            view = PlainView(controller, clock, Console())
        try:
            with closing(view):
                _Session(controller, view).run(launch)
        except Quit:
            print(tr("Goodbye!"))
        except KeyboardInterrupt:
            print()
            raise
    return 0


class _Session:
    def __init__(self, controller: Controller, view: PlainView) -> None:
        self._controller, self._turns = controller, controller.turns
        self._view, self._console = view, view.console
        self._menus = Menus(controller, view.console)
        controller.news.listen(self._changed)

    def run(self, launch: Launch) -> None:
        controller = self._controller
        unfinished = launch.unfinished(controller)
        self._console.tell(*controller.news.take_notices())
        if unfinished and self._wants_to_resume(theme_name(unfinished.setup.theme)):
            controller.resume(unfinished)
        else:
            if unfinished:
                self._turns.give_up(unfinished)
            self._menus.welcome()
            if launch.describes_game:
                self._view.say(*map(with_flag, launch.theme.notes if launch.theme else ()))
                controller.start(number=launch.deal, practise=launch.practise)
            else:
                self._menus.choose_game()
        while True:
            while (result := controller.narrator.result()) is None:
                self._step()
            self._finish(result)

    def _wants_to_resume(self, theme: str) -> bool:
        return (
            self._console.ask_word(tr("Resume your {theme} game? (Y/n): ", theme=theme), default="yes")
            == "yes"
        )

    def _changed(self, change: Change) -> None:
        if change is Change.FLIPPED:
            self._view.show_flip()
        self._view.say(*self._controller.news.take_notices())
        if change is Change.DEALT:
            self._view.show_deal()
            self._view.say(sound.hint(self._controller))

    def _step(self) -> None:
        table = self._turns.table
        waiting = table.missed or table.studying or table.finished or self._turns.player.level
        answer = self._view.wait() if waiting else self._view.ask_for_card()
        try:
            if answer == "" and waiting:
                self._turns.go_on()
            elif answer is not None:
                self._obey(answer)
        except InputError as error:
            self._view.say(str(error))

    def _obey(self, answer: str) -> None:
        controller, say = self._controller, self._view.say
        table, setup = self._turns.table, self._turns.setup
        if (number := whole_number(answer)) is not None:
            self._pick(number - 1)
            return
        match re.findall(r"\d+|[^\d\s]+", answer.lower()):
            case ["h" | "help" | "?"] if self._view.redraws:
                self._pause(*_help())  # or the next move would paint over it
            case ["h" | "help" | "?"]:
                say(modes.rules_of(setup.mode), *_help())
            case ["b" | "board"]:
                say(*spoken_rows(table, setup))
            case ["r" | "row", *rest]:
                row, rows = whole_number("".join(rest)) or 0, spoken_rows(table, setup)
                say(*rows[row - 1 : row] or [tr("Type r 1 to r {last}.", last=len(rows))])
            case ["g" | "grid"] if self._view.redraws:
                pass  # it is in view already
            case ["g" | "grid"]:
                say(*grid.draw(table, setup, 80, grid.usual_height(table, setup)))
            case ["s" | "score"]:
                self._view.show_score()
            case ["calm"]:
                controller.choices.choose(Choose.calm(not controller.settings.calm))
                say(tr("Calm mode is on.") if controller.settings.calm else tr("Calm mode is off."))
            case ["sound", *level]:
                say(sound.choose(controller, " ".join(level)), sound.hint(controller))
            case ["l" | "listen", *rest]:
                say(sound.listen(controller, "".join(rest)))
            case ["language"]:
                say(", ".join(f"{code} {name}" for code, name in languages.named().items()))
            case ["language", *code]:
                controller.choices.choose(Choose.language.read("".join(code)))
                say(languages.named()[language.current()])
            case ["p" | "pause"]:
                self._pause()
            case ["new"]:
                self._offer_new_game()
            case _:
                what = (
                    tr("{text} is not a card's number.", text=quoted(answer))
                    if answer
                    else tr("Nothing was typed.")
                )
                remedy = tr("Pick a number from 1 to {last}, or h for help.", last=len(table.faces))
                raise InputError(f"{what} {remedy}")

    def _pick(self, position: int) -> None:
        try:
            self._turns.pick(position)
        except InputError:
            self._controller.sound.listen_to(position)
            raise

    def _pause(self, *lines: str) -> None:
        self._turns.pause(Pause.PLAYER)
        self._view.say(*lines)
        self._view.ask(f"{refusals.paused()} {tr('Press Enter to continue: ')}")
        self._turns.pause(Pause.PLAYER, False)

    def _offer_new_game(self) -> None:
        self._turns.pause(Pause.PLAYER)
        self._view.flush()
        if not self._turns.has_progress or self._console.confirms(narrator.giving_up_question()):
            self._menus.choose_game()
        self._turns.pause(Pause.PLAYER, False)

    def _finish(self, result: Result) -> None:
        controller, view = self._controller, self._view
        time = [tr("Time: {time}.", time=figure.value) for figure in result.figures[:1]]
        view.say(
            result.line, " ".join([*time, result.best]).strip(), result.tally, controller.narrator.learning()
        )
        view.say(tr("These were the pairs:") if result.pairs else "")
        view.show_pairs(
            [tr("{pair} (missed)", pair=pair.name) if missed else pair.name for pair, missed in result.pairs]
        )
        view.say(*result.review, more := self._other_answers())
        view.flush()
        match self._console.ask_word(tr("Play again? (y/n): "), "same", "practise", "menus", reminder=more):
            case "no":
                raise Quit
            case "same":
                controller.start_same_deal()
            case "menus":
                self._menus.choose_game()
            case "practise":
                controller.start(practise=True)
            case _:
                controller.play_again()

    def _other_answers(self) -> str:
        if self._turns.tutor:
            return tr("You can also type {menus} for the menus.", menus=shortest_for("menus"))
        return tr(
            "You can also type {same} for the same deal, {practise} to practise, or {menus} for the menus.",
            same=shortest_for("same"),
            practise=shortest_for("practise"),
            menus=shortest_for("menus"),
        )


def _help() -> list[str]:
    return [
        tr("Type a card's number and press Enter to pick it."),
        tr("b reads the board by rows. r 2 reads row 2. g draws it as a grid."),
        tr("s says the score and the deal. p pauses. calm hides or shows the turns and time."),
        tr("sound turns sound on or off. l 3 plays card 3, if it is face up."),
        tr("language lists the languages, and language de chooses German."),
        tr("new starts another game. q quits, and the game is kept for next time."),
    ]
