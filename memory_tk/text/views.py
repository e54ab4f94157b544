"""The two ways to show play: plain lines that are only appended, and a screen that is redrawn."""

import os
import textwrap
from collections.abc import Iterable

from memory_tk.base.words import clock_time
from memory_tk.controller import messages
from memory_tk.controller.controller import Controller
from memory_tk.model import Table

from . import console, grid, terminal
from .clock import SchedClock
from .terminal import Event

_TURN_ROWS = 3  # two flips and their outcome
_MESSAGE_ROWS = _TURN_ROWS + 1
_NO_ROOM = "The terminal is too small to show the board as well. Enlarge it, or type b."


class PlainView:
    redraws = False

    def __init__(self, controller: Controller, clock: SchedClock) -> None:
        self._controller = controller
        self._clock = clock
        self._lines: list[str] = []
        self._standing_said: list[str] = []
        self._asked_at: Table | None = None

    def say(self, *lines: str) -> None:
        """Lines wait for the next question, by when their flip is saved: quitting cannot undo a miss."""
        self._lines += lines

    def show_deal(self) -> None:
        setup, table = self._controller.setup, self._controller.table
        deal = messages.deal_name(setup.number, setup.replay)
        self.say(f"{deal}. {setup.theme}: {len(table.faces)} cards in rows of {setup.size.columns}.")
        if not setup.solo:
            self.say(messages.RULES_TOGETHER)
        if table.holding:
            self.say(
                messages.full_stop(f"Still face up, at {table.latest[0] + 1}: {table.latest_faces[0].name}")
            )
        self._asked_at, self._standing_said = None, []

    def show_flip(self) -> None:
        self.say(*self._turn_lines()[0 if self._controller.table.holding else 1 :])

    def show_score(self) -> None:
        table = self._controller.table
        self.say(f"Pairs found: {sum(table.scores)} of {len(table.faces) // 2}.")
        self._asked_at, self._standing_said = None, []

    def ask(self, question: str) -> str:
        self.flush()
        return console.ask(question)

    def ask_for_card(self) -> str:
        if self._asked_at != self._controller.table:  # a question asked again needs no preamble
            self._asked_at = self._controller.table
            self._say_news_of_standing()
            self.say(*self._progress())
        return self.ask(self._question(second=self._controller.table.holding))

    def wait(self) -> str | None:
        """Let a miss or a computer's move run its course. Gives what was typed meanwhile, if anything."""
        if not self._controller.table.missed:
            self._say_news_of_standing()
        if self._clock.seconds_to_next() is None:
            self._controller.go_on()
        else:
            self._clock.run_next()
        return None

    def flush(self) -> None:
        """Put all that is waiting among the terminal's ordinary lines."""
        lines, self._lines = self._lines, []
        for line in lines:
            print(line)

    def close(self) -> None:
        """Give the terminal back as it was."""

    def _say_news_of_standing(self) -> None:
        standing = [*self._scores(), *self._whose_turn()]
        self.say(*(line for line in standing if line not in self._standing_said))
        self._standing_said = standing

    def _progress(self) -> list[str]:
        controller = self._controller
        line = f"Turns {controller.table.turns}, time {clock_time(controller.seconds)}."
        return [] if controller.settings.calm else [line]

    def _scores(self) -> list[str]:
        controller = self._controller
        return [] if controller.setup.solo else [f"{messages.scores(self._names(), controller.table)}."]

    def _whose_turn(self) -> list[str]:
        return [] if self._controller.setup.solo else [messages.whose_turn(self._controller.player.name)]

    def _turn_lines(self) -> list[str]:
        controller, table = self._controller, self._controller.table
        lines = [messages.flipped(*flip) for flip in zip(table.latest, table.latest_faces, strict=True)]
        if len(lines) == 2:
            face = table.latest_faces[0]
            named = f" {messages.full_stop(face.pair.name)}" if face.pair.two_sided else ""
            lines.append("No match." if table.missed else f"Match!{named}")
            lines += [messages.passes(controller.player.name)] if controller.passing else []
        return lines

    def _names(self) -> list[str]:
        return [player.name for player in self._controller.setup.players]

    def _question(self, *, second: bool) -> str:
        return f"Pick the {'second' if second else 'first'} card (1-{len(self._controller.table.faces)}): "


class ScreenView(PlainView):
    redraws = True

    def __init__(self, controller: Controller, clock: SchedClock) -> None:
        super().__init__(controller, clock)
        self._screen = terminal.Screen()
        self._may_be_typing = False

    def show_deal(self) -> None:
        """The board hides the welcome, at once if there were no menus."""
        if not (self._lines or any(self._controller.table.faces)):
            *turns, aim = messages.RULES
            self.say(*turns, aim if self._controller.setup.solo else messages.RULES_TOGETHER)

    def show_flip(self) -> None:
        """Each painting tells of the turn in view, so its words go when its cards turn back."""

    def ask(self, question: str) -> str:
        while (answer := self._listen(question)) is None:
            pass
        return answer

    def ask_for_card(self) -> str:
        return self.ask(self._question(second=self._controller.table.holding))

    def wait(self) -> str | None:
        # As wide as the question that will replace it, so that an answer begun early stays in its place.
        hint = "Press Enter to go on: " if self._controller.can_go_on else "Please wait: "
        return self._listen(hint.ljust(len(self._question(second=False))))

    def flush(self) -> None:
        self.close()
        if self._controller.table.finished:
            self._lines[:0] = [*self._scores(), "", *self._turn_lines()]
            room = terminal.size().lines - terminal.rows_taken(self._lines) - 2
            print(*self._grid(max(room, self._controller.setup.size.rows)), sep="\n")
        super().flush()

    def close(self) -> None:
        self._screen.close()

    def _listen(self, prompt: str) -> str | None:
        self._paint(prompt)
        event = self._screen.listen(self._clock.seconds_to_next())
        self._may_be_typing = event is Event.TIME_UP
        if event in (Event.TYPED, Event.TIME_UP):
            self._lines = []  # they may name cards that are about to turn back
        if event is Event.TYPED:
            return console.read_line()
        if event is Event.TIME_UP:
            self._clock.run_next()
        elif event is Event.SUSPEND_ASKED:
            self._controller.pause("suspended")
            self.close()
            terminal.suspend()
            self._controller.pause("suspended", False)
        return None

    def _names(self) -> list[str]:
        return [f"[{grid.seat_letter(seat)}] {name}" for seat, name in enumerate(super()._names())]

    def _grid(self, height: int) -> list[str]:
        controller, colour = self._controller, not os.environ.get("NO_COLOR")
        return grid.draw(controller.table, controller.setup, terminal.size().columns, height, colour=colour)

    def _paint(self, prompt: str) -> None:
        """Rows are held free for messages, so that the cards stay where the player remembers them."""
        setup, rows_taken = self._controller.setup, terminal.rows_taken
        deal = messages.deal_name(setup.number, setup.replay)
        title = _wrapped([f"Memory: {setup.theme}. {deal}. Type h for help, q to quit."])
        said = [*self._turn_lines(), *_wrapped(self._lines)]
        status = [*self._progress(), *([] if self._controller.table.missed else self._whose_turn())]
        standing = _wrapped([*self._scores(), " ".join(status)])

        free = terminal.size().lines - rows_taken([*title, *standing, prompt])
        room = free - max(rows_taken(said), _MESSAGE_ROWS)
        if free - max(rows_taken(said), _TURN_ROWS) == 2 * setup.size.rows:
            room = 2 * setup.size.rows  # two-line cells are worth the spare row
        cells = self._grid(room) or _wrapped([_NO_ROOM])
        if len(cells) + 2 <= room:
            cells = ["", *cells, ""]
        said += [""] * (min(_MESSAGE_ROWS, free - len(cells)) - rows_taken(said))

        rows = len(cells) + rows_taken([*title, *said, *standing])
        self._screen.paint([*title, *cells, *said, *standing], rows, prompt, keep_typing=self._may_be_typing)


def _wrapped(lines: Iterable[str]) -> list[str]:
    return [part for line in lines for part in textwrap.wrap(line, terminal.size().columns) or [""]]
