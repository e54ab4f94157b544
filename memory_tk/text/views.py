"""The two ways to show play: plain lines that are only appended, and a screen that is redrawn."""

import os
import textwrap
from collections.abc import Iterable

from memory_tk.base.language import tr
from memory_tk.controller.controller import Controller
from memory_tk.controller.turns import Pause
from memory_tk.game import modes
from memory_tk.model import Table

from . import console, grid, terminal
from .clock import SchedClock
from .terminal import Event

_TURN_ROWS = 3  # two flips and their outcome
_LONG_NUMBER = 10**5
_MESSAGE_ROWS = _TURN_ROWS + 1


class PlainView:
    redraws = False

    def __init__(self, controller: Controller, clock: SchedClock) -> None:
        self._turns, self._narrator = controller.turns, controller.narrator
        self._clock = clock
        self._lines: list[str] = []
        self._standing_said: list[str] = []
        self._asked_at: Table | None = None

    def say(self, *lines: str) -> None:
        """Lines wait for the next question, by when their flip is saved: quitting cannot undo a miss."""
        self._lines += filter(None, lines)

    def show_deal(self) -> None:
        setup, table = self._turns.setup, self._turns.table
        cards = len(table.faces)
        if (
            setup.replay or (setup.number or _LONG_NUMBER) < _LONG_NUMBER
        ):  # a random one waits to be asked for
            self.say(f"{self._narrator.deal_name()}.")
        if not (self._turns.tutor and table.studying):
            self.say(
                tr(
                    "{theme}: {cards} cards in rows of {columns}.",
                    theme=setup.theme,
                    cards=cards,
                    columns=len(grid.rows_of(table, setup)[0]),
                )
            )
            if table.halves:
                self.say(
                    tr(
                        "One half is 1 to {middle}, and the other {next} to {last}.",
                        middle=cards // 2,
                        next=cards // 2 + 1,
                        last=cards,
                    )
                )
        self.say("" if setup.solo else modes.rules_together(), *self._narrator.face_up_lines())
        if table.holding:
            self.say(
                tr(
                    "Still picked, at {number}: {name}",
                    number=table.latest[0] + 1,
                    name=table.latest_faces[0].name,
                )
            )
        self.say(self._narrator.where_to_begin())
        self._asked_at, self._standing_said = None, []

    def show_flip(self) -> None:
        self.say(*self._narrator.turn_lines()[0 if self._turns.table.holding else 1 :])

    def show_score(self) -> None:
        table, found = self._turns.table, sum(self._turns.table.scores)
        self.say(tr("Pairs found: {found} of {pairs}.", found=found, pairs=found + table.pairs_left))
        self.say(self._narrator.turns_and_time(), self._narrator.learning(), f"{self._narrator.deal_name()}.")
        self._standing_said = []
        self._say_news_of_standing()

    def ask(self, question: str) -> str:
        self.flush()
        return console.ask(question)

    def ask_for_card(self) -> str:
        table = self._turns.table
        if self._asked_at != table and not table.holding:  # once a turn, and not for a question asked again
            self._asked_at = table
            self._say_news_of_standing()
            self.say(self._progress())
        return self.ask(self._question(second=table.holding))

    def wait(self) -> str | None:
        """Let a preview, a miss or a computer's move run its course. Gives what was typed meanwhile, if anything."""
        table = self._turns.table
        if not (table.missed or table.finished):
            self._say_news_of_standing()
        if self._clock.seconds_to_next() is not None:
            self._clock.run_next()
        elif table.studying:
            return self.ask(tr("Press Enter to start: "))
        else:
            self._turns.go_on()
        return None

    def flush(self) -> None:
        """Put all that is waiting among the terminal's ordinary lines."""
        lines, self._lines = self._lines, []
        for line in lines:
            print(line)

    def close(self) -> None:
        """Give the terminal back as it was."""

    def _say_news_of_standing(self) -> None:
        standing = [self._narrator.scores(), self._narrator.whose_turn()]
        self.say(*(line for line in standing if line not in self._standing_said))
        self._standing_said = standing

    def _progress(self) -> str:
        told, begun = self._narrator, self._turns.begun
        if self._turns.tutor and not begun:
            return f"{told.learning()} {told.left_today()}".strip()
        return f"{told.pairs_left()} {told.turns_and_time() if begun else ''}".strip()

    def _question(self, *, second: bool) -> str:
        last = len(self._turns.table.faces)
        if second:
            return tr("Pick the second card (1-{last}): ", last=last)
        return tr("Pick the first card (1-{last}): ", last=last)


class ScreenView(PlainView):
    redraws = True

    def __init__(self, controller: Controller, clock: SchedClock) -> None:
        super().__init__(controller, clock)
        self._screen = terminal.Screen()
        self._may_be_typing = False

    def show_deal(self) -> None:
        """The board hides the welcome, at once if there were no menus."""
        setup, table = self._turns.setup, self._turns.table
        if self._turns.tutor:
            self.say(*self._narrator.face_up_lines() if table.studying else [self._narrator.where_to_begin()])
        elif not (self._lines or self._turns.begun):
            self.say(modes.rules_of(setup.mode), "" if setup.solo else modes.rules_together())

    def show_flip(self) -> None:
        """Each painting tells of the turn in view, so its words go when its cards turn back."""

    def ask(self, question: str) -> str:
        while (answer := self._listen(question)) is None:
            pass
        return answer

    def ask_for_card(self) -> str:
        return self.ask(self._question(second=self._turns.table.holding))

    def wait(self) -> str | None:
        # As wide as the question that will replace it, so that an answer begun early stays in its place.
        hint = tr("Press Enter to go on: ") if self._turns.can_go_on else tr("Please wait: ")
        return self._listen(hint.ljust(len(self._question(second=False))))

    def flush(self) -> None:
        self.close()
        if self._turns.ending:
            self._lines[:0] = [*self._scores(), "", *self._narrator.turn_lines()]
            room = terminal.size().lines - terminal.rows_taken(self._lines) - 2
            print(*self._grid(max(room, self._turns.setup.size.rows)), sep="\n")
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
            self._turns.pause(Pause.OUT_OF_SIGHT)
            self.close()
            terminal.suspend()
            self._turns.pause(Pause.OUT_OF_SIGHT, False)
        return None

    def _scores(self) -> list[str]:
        seats = zip(self._turns.setup.players, self._turns.table.scores, strict=True)
        marked = [
            f"[{grid.seat_letter(seat)}] {player.label} {score}" for seat, (player, score) in enumerate(seats)
        ]
        return [f"{', '.join(marked)}."] if len(marked) > 1 else []

    def _grid(self, height: int) -> list[str]:
        table, setup, colour = self._turns.table, self._turns.setup, not os.environ.get("NO_COLOR")
        return grid.draw(table, setup, terminal.size().columns, height, colour=colour)

    def _paint(self, prompt: str) -> None:
        """Rows are held free for messages, so that the cards stay where the player remembers them."""
        setup, rows_taken = self._turns.setup, terminal.rows_taken
        told = self._narrator
        title = _wrapped(
            [
                tr(
                    "Memory: {theme}. {deal}. Type h for help, q to quit.",
                    theme=setup.theme,
                    deal=told.deal_name(),
                )
            ]
        )
        said = [*told.turn_lines(), *_wrapped(self._lines)]
        whose_turn = "" if self._turns.table.missed else told.whose_turn()
        status = [told.turns_and_time(), told.learning(), told.left_today(), whose_turn]
        standing = _wrapped([*self._scores(), " ".join(filter(None, status))])

        free = terminal.size().lines - rows_taken([*title, *standing, prompt])
        room = free - max(rows_taken(said), _MESSAGE_ROWS)
        if free - max(rows_taken(said), _TURN_ROWS) == 2 * setup.size.rows:
            room = 2 * setup.size.rows  # two-line cells are worth the spare row
        cells = self._grid(room) or _wrapped(
            [tr("The terminal is too small to show the board as well. Enlarge it, or type b.")]
        )
        if len(cells) + 2 <= room:
            cells = ["", *cells, ""]
        said += [""] * (min(_MESSAGE_ROWS, free - len(cells)) - rows_taken(said))

        rows = len(cells) + rows_taken([*title, *said, *standing])
        self._screen.paint([*title, *cells, *said, *standing], rows, prompt, keep_typing=self._may_be_typing)


def _wrapped(lines: Iterable[str]) -> list[str]:
    return [part for line in lines for part in textwrap.wrap(line, terminal.size().columns) or [""]]
