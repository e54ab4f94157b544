"""How well a person knows each pair of a theme."""

from typing import NamedTuple


class Standing(NamedTuple):
    streak: int
    met: int  # the day number of the last meeting
    due: int  # a day number
    misses: int
