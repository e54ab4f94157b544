"""A player's choices, parsed and checked once for flags, menus, dialogs and the stored file alike."""

import math
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

from memory_tk.base.errors import InputError
from memory_tk.base.words import clean, fold, quoted, whole_number
from memory_tk.model import LAST_DEAL

SIDES = range(2, 13)
MOST_SEATS = 4
LONGEST_NAME = 20
LONGEST_DELAY = 60
LEVELS = ("easy", "medium", "hard", "expert")
APPEARANCES = {"light": "Light", "dark": "Dark", "contrast": "High contrast"}
TEXT_SIZES = {"100": "Normal", "125": "Large", "150": "Larger", "200": "Largest"}
PICTURE_STYLES = {
    "plain": "Picture with picture",
    "captions": "Picture with picture, captioned",
    "words": "Picture with word",
}


class Size(NamedTuple):
    rows: int
    columns: int

    def __str__(self) -> str:
        return "all" if self == ALL else f"{self.rows}x{self.columns}"

    @property
    def pairs(self) -> int:
        return self.rows * self.columns // 2


ALL = Size(0, 0)
NAMED_SIZES = {"small": Size(4, 4), "medium": Size(6, 6), "large": Size(8, 8), "all": ALL}


class Player(NamedTuple):
    name: str
    level: str = ""  # empty for a person

    def __str__(self) -> str:
        return f"bot:{self.level}" if self.level else self.name


UNNAMED = Player("Player")


class Settings(NamedTuple):
    theme: str = "Birds"
    size: Size = Size(2, 5)
    delay: float | None = 2.0  # None waits for a person to go on
    players: tuple[Player, ...] = (UNNAMED,)
    appearance: str = "light"
    text_size: str = "100"
    pictures: str = "plain"
    calm: bool = False
    motion: bool = True
    window: str = ""

    def changed(self, choices: Mapping[str, str]) -> "Settings":
        return self._replace(**{key: _PARSERS[key](text) for key, text in choices.items()})

    def spelled(self, key: str) -> str:
        """The text that `changed` would take for this setting."""
        value = getattr(self, key)
        if key == "delay":
            return "wait" if value is None else f"{value:g}"
        if key == "players":
            return ",".join(map(str, value))
        return ("off", "on")[value] if isinstance(value, bool) else str(value)


def recall(stored: Mapping[str, str]) -> Settings:
    """The remembered settings. One that this version cannot use keeps its default."""
    settings = Settings()
    for key in stored.keys() & _PARSERS.keys():
        try:
            settings = settings.changed({key: str(stored[key])})
        except InputError:
            continue
    return settings


def parse_size(text: str) -> Size:
    word = fold(text).replace("×", "x")
    if word in NAMED_SIZES:
        return NAMED_SIZES[word]
    rows, _, columns = word.partition("x")
    size = Size(whole_number(rows) or 0, whole_number(columns) or 0)
    if size.rows not in SIDES or size.columns not in SIDES:
        raise InputError(
            f"{quoted(text)} is not a board size. "
            "Give rows x columns from 2x2 to 12x12, such as 4x5, or small, medium, large or all."
        )
    if size.rows * size.columns % 2:
        raise InputError(
            f"{size} makes an odd number of cards, so one would have no partner. "
            f"Make one side even, as in {size.rows}x{size.columns + 1}."
        )
    return size


def board_for(pairs: int) -> Size:
    """A near-square board, whose last row may be short."""
    columns = math.ceil(math.sqrt(2 * pairs))
    return Size(math.ceil(2 * pairs / columns), columns)


def largest_board(pairs: int) -> Size:
    boards = [Size(rows, columns) for rows in SIDES for columns in SIDES if rows <= columns]
    full = [size for size in boards if size.rows * size.columns % 2 == 0 and size.pairs <= pairs]
    return max(full, key=lambda size: (size.pairs, size.rows))


def parse_delay(text: str) -> float | None:
    if fold(text) == "wait":
        return None
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= LONGEST_DELAY:
        raise InputError(f"{quoted(text)} is not a delay. Give seconds from 0 to {LONGEST_DELAY}, or wait.")
    return seconds


def parse_deal(text: str) -> int:
    number = whole_number(time.strftime("%Y%m%d") if fold(text) == "daily" else text) or 0
    if not 1 <= number <= LAST_DEAL:
        raise InputError(f"{quoted(text)} is not a deal. Give a number from 1 to {LAST_DEAL}, or daily.")
    return number


def parse_players(text: str) -> tuple[Player, ...]:
    return seat_players(text.split(","))


def seat_players(entries: Iterable[str]) -> tuple[Player, ...]:
    players: list[Player] = []
    for entry in entries:
        player = _parse_player(clean(entry))
        if player.level and (same := sum(other.level == player.level for other in players)):
            player = player._replace(name=f"Computer {same + 1} ({player.level})")
        if any(fold(player.name) == fold(other.name) for other in players):
            raise InputError(f"Two players are called {quoted(player.name)}. Give each a different name.")
        players.append(player)
    if not 1 <= len(players) <= MOST_SEATS:
        raise InputError(f"A game has 1 to {MOST_SEATS} players, not {len(players)}. Change the list.")
    return tuple(players)


def _parse_player(name: str) -> Player:
    if fold(name).startswith("bot:"):
        level = fold(name).removeprefix("bot:")
        if level not in LEVELS:
            raise InputError(
                f"{quoted(name)} is not a computer player. Use bot:easy, bot:medium, bot:hard or bot:expert."
            )
        return Player(f"Computer ({level})", level)
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        raise InputError("A player's name is empty. Give each player a name, as in Ana,Ben.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"The name {quoted(name)} is too long. Use at most {LONGEST_NAME} characters.")
    if "," in name:
        raise InputError(f"The name {quoted(name)} has a comma, which separates players. Leave it out.")
    return Player(name)


def _one_of(choices: Collection[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text not in choices:
            raise InputError(f"{quoted(text)} is not a choice here. Use one of: {', '.join(choices)}.")
        return text

    return parse


def _parse_switch(text: str) -> bool:
    return _one_of(("on", "off"))(text) == "on"


_PARSERS: dict[str, Callable[[str], Any]] = {
    "theme": str,
    "size": parse_size,
    "delay": parse_delay,
    "players": parse_players,
    "appearance": _one_of(APPEARANCES),
    "text_size": _one_of(TEXT_SIZES),
    "pictures": _one_of(PICTURE_STYLES),
    "calm": _parse_switch,
    "motion": _parse_switch,
    "window": str,
}
