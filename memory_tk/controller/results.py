"""What is said at the end of a game, in words that a ten-year-old follows."""

from typing import NamedTuple

from memory_tk.base.words import clock_time, shorten
from memory_tk.game.record import Record
from memory_tk.game.review import Cause, Review, Slip, rating, review

from . import messages

_LONGEST_WORD = 60
_NEXT_TO_NOTHING = 0.05  # would be shown as "0.0 turns"


class Result(NamedTuple):
    headline: str
    calm_headline: str  # without turns, time or rating
    figures: tuple[str, ...] = ()  # left out in calm mode
    lessons: tuple[str, ...] = ()


def result(record: Record, best_before: tuple[int, float] | None, *, kept: bool = True) -> Result:
    """A game that cannot be `kept` claims no record: the history that it was held against is incomplete."""
    setup, table = record.setup, record.last_table()
    time = f"Time: {clock_time(record.seconds)}."
    if not setup.solo:
        headline = messages.final_score([player.name for player in setup.players], table)
        return Result(headline, headline, (time,))

    cards, player = len(setup.deal), setup.players[0]
    who = player.name if player.level else "You"
    headline = f"{who} matched {cards} cards in {table.turns} turns: {rating(cards // 2, table.turns)}"
    calm_headline = f"{who} matched all {cards} cards."
    if player.level:
        return Result(headline, calm_headline, (time,))

    reviewed = review(setup.deal, record.positions)
    record_line = _record_line(record, best_before) if kept else ""
    figures = (f"{time} {record_line}".strip(), *_figures(reviewed, setup.replay))
    lessons = [_lesson(slip) for slip in reviewed.costliest_turns()]
    flawless = "Your memory was flawless: you never wasted a turn."
    return Result(headline, calm_headline, figures, tuple(lessons or [flawless]))


def _record_line(record: Record, best_before: tuple[int, float] | None) -> str:
    if record.setup.number is None:
        return "Practice sets no record."
    if record.setup.replay:
        return "This deal was a replay, so it sets no record."
    if best_before is None:
        return "That is your first result for this theme and size: a personal best!"
    turns, seconds = best_before
    if (len(record.flips) // 2, record.seconds) < best_before:
        return f"A new personal best! The old one was {turns} turns in {clock_time(seconds)}."
    return ""


def _figures(reviewed: Review, replay: bool) -> list[str]:
    slips = f"Slips: forgetting what you had seen cost {reviewed.slips:.1f} turns."
    if reviewed.slips < _NEXT_TO_NOTHING:
        slips = "Slips: forgetting cost you next to nothing." if reviewed.slips else "Slips: none."
    lines = [f"Par: a perfect memory needs about {reviewed.par:.1f} turns.", slips]
    if replay:
        return lines
    if abs(reviewed.luck) < _NEXT_TO_NOTHING:
        return [*lines, "Luck: the cards were neither kind nor unkind."]
    if reviewed.luck > 0:
        return [*lines, f"Luck: lucky picks saved you {reviewed.luck:.1f} turns."]
    return [*lines, f"Luck: unlucky picks cost you {-reviewed.luck:.1f} turns."]


def _lesson(slip: Slip) -> str:
    name, partner = shorten(slip.face.name, _LONGEST_WORD), shorten(slip.face.partner.name, _LONGEST_WORD)
    card = slip.position + 1
    if slip.cause is Cause.OLD_FIRST_CARD:
        return f"Turn {slip.turn}: you began with card {card} again. A new card would have told you more."
    if slip.cause is Cause.OLD_SECOND_CARD and slip.face.pair.two_sided:
        return f"Turn {slip.turn}: you had seen {name} at card {card}, and it goes with {partner}."
    if slip.cause is Cause.OLD_SECOND_CARD:
        return f"Turn {slip.turn}: you had seen {name} at card {card}, so that card could not match."
    if slip.face.pair.two_sided:
        return f"Turn {slip.turn}: {name} goes with {partner}, at card {card}."
    return f"Turn {slip.turn}: you had seen the other {name} at card {card}."
