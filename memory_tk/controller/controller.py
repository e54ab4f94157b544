"""The flow of a game, for both views, on a clock that it is handed."""

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from memory_tk.base.errors import InputError
from memory_tk.game.record import Flip, Record, Setup
from memory_tk.game.settings import ALL, MOST_SEATS, Player, Settings, Size
from memory_tk.history.store import Store
from memory_tk.library import catalog
from memory_tk.model import Table, Theme

from . import dealer, messages
from .timing import Clock, Stopwatch

if TYPE_CHECKING:
    from memory_tk.game.bots import Bot

    from .results import Result

DOUBLE_CLICK = 0.5
BOT_PACE = 1.2
UNATTENDED_DELAY = 2.0  # stands in for "wait" when no person is seated to end it


class Change(Enum):
    DEALT = auto()
    FLIPPED = auto()
    TURNED_BACK = auto()
    PAUSED = auto()  # or no longer paused
    SETTINGS = auto()
    NOTICE = auto()
    TICK = auto()


class Controller:
    """Call `start` or `resume` first. A view reads the properties, and forwards picks and choices."""

    def __init__(
        self,
        clock: Clock,
        store: Store,
        settings: Settings,
        theme: Theme | None = None,
        *,
        ticks: bool = False,
    ) -> None:
        self.store = store
        self.settings = settings
        self.on_change: Callable[[Change], None] = lambda change: None
        self.result: Result | None = None
        self.clock = clock
        self._ticks = ticks
        self._theme = theme
        self._usual_size: Size | None = None
        self._notices: list[str] = []
        self._pauses: set[str] = set()
        self._timers: list[Any] = []
        self._last_click = -1, 0.0
        self._load(Record(Setup(settings.theme, settings.size, (), None, settings.players)))

    @property
    def table(self) -> Table:
        return self._game.table.covered() if self.paused else self._game.table

    @property
    def setup(self) -> Setup:
        """How this game was set up, less the deal: a view gets only the table."""
        return self._record.setup._replace(deal=())

    @property
    def theme(self) -> Theme:
        """The theme of the next game. It is read on first use, which a resumed game may never make."""
        if self._theme is None:
            try:
                self._theme = catalog.load(self.settings.theme)
                dealer.shortfall(self._theme, self.settings.size)
            except InputError as error:
                self._theme = catalog.load(Settings().theme)
                self._notices += [str(error), f"{self._theme.name} is used instead."]
            self.settings = self.settings._replace(theme=self._theme.name)
        return self._theme

    @property
    def player(self) -> Player:
        return self._record.setup.players[self._game.table.seat]

    @property
    def seconds(self) -> float:
        return self._timer.seconds

    @property
    def paused(self) -> bool:
        return bool(self._pauses) and not self._game.table.finished

    @property
    def passing(self) -> bool:
        bot = self._bots.get(self._game.table.seat)
        return bool(bot and bot.passing and self._game.table.latest)

    @property
    def can_go_on(self) -> bool:
        """Whether a person may end the miss that is showing."""
        return self.table.missed and (self._alone or self._delay is None)

    @property
    def has_progress(self) -> bool:
        """Whether to ask before starting another game."""
        return any(self._game.table.scores) and not self._game.table.finished

    @property
    def _alone(self) -> bool:
        return self._record.setup.solo and not self._bots

    @property
    def _delay(self) -> float | None:
        unattended = len(self._bots) == len(self._record.setup.players)
        return UNATTENDED_DELAY if self.settings.delay is None and unattended else self.settings.delay

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices + self.store.take_notices(), []
        return notices

    def insist_on_size(self) -> None:
        """Refuse a theme that is too small for the board, where `start` would deal all of it."""
        if short := dealer.shortfall(self.theme, self.settings.size):
            raise InputError(f"{short} Choose a smaller size, or all.")

    def start(self, *, number: int | None = None, practise: bool = False) -> None:
        theme = self.theme
        setup, notices = dealer.set_up(
            theme, self.settings, self.store, number=number, practise=practise, starter=self._next_starter()
        )
        self._notices += notices
        self._begin(Record(setup))

    def start_whole(self, theme: Theme) -> None:
        self.choose(theme)
        self._deal_whole_theme()
        self.start()

    def start_same_deal(self) -> None:
        setup = self._record.setup
        replay = setup.replay or bool(self._record.flips)
        self._begin(
            Record(setup._replace(replay=replay, seed=dealer.new_seed(), starter=self._next_starter()))
        )

    def resume(self, record: Record) -> None:
        setup = record.setup
        self.settings = self.settings._replace(theme=setup.theme, players=setup.players)
        if len(setup.deal) == setup.size.rows * setup.size.columns:
            self.settings = self.settings._replace(size=setup.size)
        else:
            self._deal_whole_theme()
        self._theme = None
        self._begin(record)

    def give_up(self, record: Record) -> None:
        if record.flips and record.state == "open":
            record.state = "left"
            self.store.save(record)

    def choose(self, theme: Theme | None = None, /, **choices: str) -> None:
        """Change and remember settings. Theme, size and players count from the next `start`."""
        settings = self.settings.changed(choices)
        if theme:
            dealer.shortfall(theme, settings.size)
            if self._usual_size and theme.name != settings.theme and "size" not in choices:
                settings = settings._replace(size=self._usual_size)
            self._theme, settings = theme, settings._replace(theme=theme.name)
            choices["theme"] = theme.name
        if settings.size != ALL or "size" in choices:
            self._usual_size = None
        self.settings = settings
        self.store.remember({key: settings.spelled(key) for key in choices})
        self._changed(Change.SETTINGS)

    def theme_changed(self, name: str, theme: Theme | None) -> None:
        """A theme of the player's was edited, renamed or, if None, deleted. The game on the table goes on."""
        if theme and theme.name != name:
            self.store.rename_theme(name, theme.name)
            if self._record.setup.theme == name:
                self._record.setup = self._record.setup._replace(theme=theme.name)
        if name == self.settings.theme:
            self.choose(theme or catalog.load(Settings().theme))

    def pick(self, position: int) -> None:
        """A person picks a card. A refusal is raised with its reason, and changes nothing."""
        table, players = self._game.table, self._record.setup.players
        if self.paused:
            raise InputError(messages.PAUSED)
        if table.missed and not self._alone:
            if not self.can_go_on:
                raise InputError(messages.let_everyone_look(players[table.next_seat].name))
            self.go_on()
        elif self.player.level and not table.finished:
            raise InputError(messages.whose_turn(self.player.name))
        elif refusal := self._game.refusal(position):
            raise InputError(messages.refused(refusal, position, len(table.faces)))
        else:
            self._flip(position)

    def click(self, position: int) -> None:
        """Like `pick`, but the second click of a double click is ignored."""
        last_position, last_time = self._last_click
        if position != last_position or self.clock.now() - last_time >= DOUBLE_CLICK:
            clicked = position, self.clock.now()
            self.pick(position)
            self._last_click = clicked

    def go_on(self) -> None:
        if self.can_go_on:
            self._turn_back()

    def pause(self, reason: str, paused: bool = True) -> None:
        """The game stays paused for as long as any reason holds."""
        if paused != (reason in self._pauses):
            self._pauses ^= {reason}
            self._changed(Change.PAUSED)

    def close(self) -> None:
        self.on_change = lambda change: None
        self.pause("closed")
        self.store.close()

    def _deal_whole_theme(self) -> None:
        """For this theme alone: after a short list, nobody wants all hundred cards of the next theme."""
        self._usual_size = self._usual_size or self.settings.size
        self.settings = self.settings._replace(size=ALL)

    def _next_starter(self) -> int:
        setup = self._record.setup
        if setup.players != self.settings.players:
            return 0
        return (setup.starter + (self._record.state == "finished")) % len(setup.players)

    def _begin(self, record: Record) -> None:
        self._record.seconds = self.seconds
        self.give_up(self._record)
        self._pauses.discard("player")
        self._load(record)
        self._changed(Change.DEALT)

    def _load(self, record: Record) -> None:
        setup = record.setup
        self._record, self._game, self.result = record, setup.new_game(), None
        self._bots: dict[int, Bot] = {}
        for seat, player in enumerate(setup.players):
            if player.level:
                from memory_tk.game import bots

                self._bots[seat] = bots.Bot(player.level, setup.seed * MOST_SEATS + seat)
        for table in record.play_through(self._game):
            for bot in self._bots.values():
                bot.watch(table)
        self._game.end_turn()  # a miss is not shown a second time
        self._timer = Stopwatch(self.clock, record.seconds)
        self._timer_started = False
        self._in_view = Stopwatch(self.clock)
        self._last_click = -1, 0.0

    def _flip(self, position: int) -> None:
        self._game.flip(position)
        self._timer_started = True
        self._record.flips.append(Flip(position, self.seconds))
        for bot in self._bots.values():
            bot.watch(self._game.table)
        self._in_view = Stopwatch(self.clock)
        self._changed(Change.FLIPPED)

    def _turn_back(self) -> None:
        self._game.end_turn()
        self._in_view = Stopwatch(self.clock)
        self._changed(Change.TURNED_BACK)

    def _changed(self, change: Change) -> None:
        """Every change passes through here: cancel, schedule, notify, and only then save."""
        record, finished = self._record, self._game.table.finished
        playing = not finished and not self.paused
        self._timer.run(playing and self._timer_started)
        self._in_view.run(playing)
        record.seconds = self.seconds
        for timer in self._timers:
            self.clock.after_cancel(timer)
        self._timers = [self.clock.after(*step) for step in self._next_steps()] if playing else []

        must_save = change is Change.FLIPPED or (
            self.paused and change is Change.PAUSED and self._timer_started
        )
        if finished and change is Change.FLIPPED:
            from .results import result

            record.state = "finished"
            self.result = result(record, self.store.best_before(record), kept=not self.store.trouble)
        try:
            self.on_change(change)
        finally:
            if must_save:
                self.store.save(record)
        if notices := self.store.take_notices():
            self._notices += notices
            self.on_change(Change.NOTICE)

    def _next_steps(self) -> list[tuple[float, Callable[[], None]]]:
        table, steps = self._game.table, list[tuple[float, Callable[[], None]]]()
        if table.missed:
            if self._delay is not None:
                steps.append((max(0, self._delay - self._in_view.seconds), self._turn_back))
        elif bot := self._bots.get(table.seat):
            steps.append((max(0, BOT_PACE - self._in_view.seconds), lambda: self._flip(bot.choose(table))))
        if self._ticks and self._timer.running and not self.settings.calm:
            steps.append((1 - self.seconds % 1, lambda: self._changed(Change.TICK)))
        return steps
