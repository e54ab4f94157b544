"""Tells the game in words, once, for the status line, text mode and the voice."""

from typing import TYPE_CHECKING

from memory_tk.base.language import tr, trn
from memory_tk.base.words import clock_time, is_camera_name
from memory_tk.game.players import Player, scoreline, unnamed
from memory_tk.model import Face, Table

from . import refusals
from .choices import Choices
from .turns import Turns

if TYPE_CHECKING:
    from .results import Result

_ENDINGS = ".!?…。！？"


def giving_up_question() -> str:
    return tr("Leave this game unfinished and start another?")


def may_be_named(face: Face) -> bool:
    """A picture's name is never told where the word is the answer, nor if it is only a camera's number."""
    return face.side.shows_text or not (face.pair.two_sided or is_camera_name(face.name))


class Narrator:
    def __init__(self, turns: Turns, choices: Choices) -> None:
        self._turns, self._choices = turns, choices

    def result(self, *, calm: bool = False) -> "Result | None":
        if not self._turns.ending:
            return None
        from .results import result

        return result(self._turns.ending, calm=calm or self._choices.settings.calm)

    def status(self, *, calm: bool = False) -> str:
        """For those who see the table: what happened, and what to do next."""
        if self._turns.paused:
            return refusals.paused()
        calm = calm or self._choices.settings.calm
        if told := self.result(calm=calm):
            return told.sentence if calm and self._turns.setup.solo else told.line
        return " ".join(filter(None, [*self._outcome(), self._next_step()]))

    def turn_lines(self) -> list[str]:
        """For those who do not: the turn in view, in text mode's fixed lines."""
        table = self._turns.table
        lines = [
            tr("Card {number} is {name}.", number=position + 1, name=face.name)
            for position, face in zip(table.latest, table.latest_faces, strict=True)
        ]
        right = [] if table.answer is None else [tr("The right card was {number}.", number=table.answer + 1)]
        return [*lines, *self._outcome(), *right]

    def face_up_lines(self) -> list[str]:
        """The cards of a board that was dealt face up, or the pairs that Learn introduces."""
        table = self._turns.table
        shown = [(at, face) for at, face in enumerate(table.faces) if face and table.owners[at] is None]
        if table.studying and self._turns.tutor:
            return [
                tr("New: {first} = {second}", first=face.name, second=face.partner.name)
                for _, face in shown
                if not face.which
            ]
        if table.studying or self._turns.setup.mode.face_up:
            return [tr("Card {number} shows {name}.", number=at + 1, name=face.name) for at, face in shown]
        return []

    def deal_name(self) -> str:
        setup = self._turns.setup
        if setup.number is None:
            return tr("Practice") if setup.is_practice else tr("Learn")
        return (
            tr("Deal {number} (replay)", number=setup.number)
            if setup.replay
            else tr("Deal {number}", number=setup.number)
        )

    def whose_turn(self) -> str:
        return "" if self._turns.setup.solo else tr("{name} plays now.", name=self._turns.player.label)

    def scores(self) -> str:
        setup = self._turns.setup
        return "" if setup.solo else f"{scoreline(setup.players, self._turns.table.scores)}."

    def pairs_left(self) -> str:
        return trn("{count} pair left.", "{count} pairs left.", self._turns.table.pairs_left)

    def turns_and_time(self) -> str:
        turns = self._turns
        if self._choices.settings.calm or turns.tutor:
            return ""
        return tr("Turns {turns}, time {time}.", turns=turns.table.turns, time=clock_time(turns.seconds))

    def learning(self) -> str:
        if not (tutor := self._turns.tutor):
            return ""
        new, learning, known, _ = tutor.course.progress
        return tr("{known} known, {learning} learning, {new} new.", known=known, learning=learning, new=new)

    def left_today(self) -> str:
        left = self._turns.tutor.course.left_today if self._turns.tutor else 0
        return trn("{count} left for today.", "{count} left for today.", left) if left else ""

    def where_to_begin(self) -> str:
        """A pair that was left until last earned nothing, and stays due until it is picked early."""
        if self._turns.top_was_left_last and not (self._turns.begun or self._turns.table.studying):
            return tr("Begin at the top: that pair was left until last.")
        return ""

    def _outcome(self) -> list[str]:
        """Of a turn whose two cards are in view."""
        table, name = self._turns.table, self._turns.player.label
        if len(table.latest) < 2:
            return []
        said = [tr("No match.") if table.missed else tr("Match!")]
        if table.answer is not None or not table.missed:
            said = [f"{said[0]} {_partners(table.latest_faces[0])}".strip()]
        if self._turns.passing:
            said.append(
                tr("{name} passes on purpose: turning two known cards gives nothing away.", name=name)
            )
        return said

    def _next_step(self) -> str:
        turns, table = self._turns, self._turns.table
        if table.studying:
            return (
                tr("These pairs are new. Look at them, then start.")
                if turns.tutor
                else tr("Look at the cards, then start.")
            )
        if table.finished:
            return ""
        if table.missed:
            following = turns.setup.players[table.next_seat]
            steps = [
                ""
                if turns.setup.solo
                else tr("{name} is next.", name=following.label)
                if self._by_name(following)
                else tr("You are next."),
                tr("Pick any card to go on.") if turns.can_go_on else "",
            ]
            return " ".join(filter(None, steps))
        if turns.player.level:
            return tr("{name} is playing.", name=turns.player.label)
        name = turns.player.label if self._by_name(turns.player) else ""
        if table.holding:
            return _find_partner(table, name)
        pick = tr("{name}, pick a card.", name=name) if name else tr("Pick a card.")
        return f"{self.where_to_begin() or pick} {self.left_today()}".strip()

    def _by_name(self, player: Player) -> bool:
        """Alone, or unnamed among computers, a person is just "you"."""
        people = [one for one in self._turns.setup.players if not one.level]
        return not self._turns.setup.solo and (player != unnamed() or len(people) > 1)


def _find_partner(table: Table, name: str) -> str:
    face = table.latest_faces[0]
    word = face.name.rstrip(_ENDINGS) or face.name
    if not may_be_named(face):
        return (
            tr("{name}, which card goes with this one?", name=name)
            if name
            else tr("Which card goes with this one?")
        )
    if face.pair.two_sided:
        return (
            tr("{name}, what goes with {word}?", name=name, word=word)
            if name
            else tr("What goes with {word}?", word=word)
        )
    return (
        tr("{name}, find the other {word}.", name=name, word=word)
        if name
        else tr("Find the other {word}.", word=word)
    )


def _partners(face: Face) -> str:
    """Both cards are in view by now, so their names give nothing away."""
    names = [name for name in dict.fromkeys(face.pair.texts) if not is_camera_name(name)]
    if len(names) < 2:
        return ""
    return face.pair.name if face.pair.name.endswith(tuple(_ENDINGS)) else f"{face.pair.name}."
