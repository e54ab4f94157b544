"""What each card shows of a table. Needs no Tk."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from memory_tk.controller.narrator import may_be_named
from memory_tk.model import Face, Table


class Look(Enum):
    BACK = auto()
    SECOND_BACK = auto()
    FIRST = auto()  # face up, and not picked
    SECOND = auto()
    FIRST_PICKED = auto()
    SECOND_PICKED = auto()
    MISS = auto()
    ANSWER = auto()
    MATCHED = auto()
    SEAT_1 = auto()
    SEAT_2 = auto()
    SEAT_3 = auto()
    SEAT_4 = auto()
    CLEARED = auto()


BACKS = (Look.BACK, Look.SECOND_BACK)
SEATS = (Look.SEAT_1, Look.SEAT_2, Look.SEAT_3, Look.SEAT_4)


class Lettering(Enum):
    BACK = "normal"
    NUMBER = "bold roman"
    FIRST = "bold"
    SECOND = "italic"


class Mark(NamedTuple):
    """In a card's corner: one of the three."""

    number: str = ""
    emblem: str = ""
    tick: bool = False


class Content(NamedTuple):
    look: Look
    text: str = ""
    lettering: Lettering = Lettering.FIRST
    picture: str = ""
    loudspeaker: bool = False
    caption: bool = False
    nameless: bool = False  # the text must never be drawn
    mark: Mark | None = None


class Showing(NamedTuple):
    """All that decides, beside the table, what the cards show."""

    theme: str
    face_up: bool = False
    captions: bool = False
    numbers: bool = False
    review: bool = False  # it names cards by their numbers
    emblems: Sequence[str] = ()  # of several players

    def content(self, table: Table, position: int, cleared: Collection[int] = ()) -> Content:
        face = table.faces[position]
        if position in cleared:
            return Content(Look.CLEARED)
        if face is None:
            number = Mark(str(position + 1)) if self.numbers else None
            return Content(BACKS[table.half(position)], self.theme, Lettering.BACK, mark=number)
        side = face.side
        return Content(
            self._look(table, position, face),
            face.name,
            Lettering.SECOND if face.is_second_side else Lettering.FIRST,
            side.picture,
            loudspeaker=not (side.picture or side.shows_text),
            caption=self.has_caption(face),
            nameless=not may_be_named(face),
            mark=self._mark(table, position),
        )

    def has_caption(self, face: Face) -> bool:
        return bool(face.side.picture) and (face.side.captioned or self.captions) and may_be_named(face)

    def _look(self, table: Table, position: int, face: Face) -> Look:
        if (owner := table.owners[position]) is not None:
            return SEATS[owner] if self.emblems else Look.MATCHED
        if table.answer is not None and position in (table.answer, table.latest[0]):
            return Look.ANSWER
        if position not in table.latest:
            return Look.SECOND if face.is_second_side else Look.FIRST
        if table.missed:
            return Look.MISS
        return Look.SECOND_PICKED if face.is_second_side else Look.FIRST_PICKED

    def _mark(self, table: Table, position: int) -> Mark | None:
        owner = table.owners[position]
        if owner is None:
            callable_by_number = self.numbers and self.face_up and not table.studying
            return Mark(str(position + 1)) if callable_by_number else None
        if self.emblems:
            return Mark(emblem=self.emblems[owner])
        if self.review and table.finished:
            return Mark(str(position + 1))
        return Mark(tick=True) if self.face_up or not table.finished else None
