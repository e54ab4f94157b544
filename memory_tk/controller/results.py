"""What is said at the end of a game, in words that a ten-year-old follows."""

from typing import NamedTuple

from memory_tk.base.language import listed, tr, trn
from memory_tk.base.words import clock_time
from memory_tk.game.players import Player, scoreline
from memory_tk.game.practice import missed_pairs
from memory_tk.game.record import Record
from memory_tk.game.review import Rating, rating, review
from memory_tk.library import bundled_words
from memory_tk.model import Pair

from . import reviewing
from .deck import shown_deal
from .ending import Ending
from .tutor import Tutor


class Figure(NamedTuple):
    value: str
    label: str


class ListedPair(NamedTuple):
    pair: Pair
    missed: bool


class Result(NamedTuple):
    line: str  # text mode's fixed line, which calm mode does not change
    title: str  # two or three large words
    sentence: str  # a kind one
    stars: int = 0  # of three; none where nothing is judged
    winners: tuple[int, ...] = ()  # seats
    tally: str = ""
    figures: tuple[Figure, ...] = ()
    review: tuple[str, ...] = ()  # one click away
    pairs: tuple[ListedPair, ...] = ()  # of a two-sided game, the missed ones first
    best: str = ""  # whether it set a record


def result(ending: Ending, *, calm: bool) -> Result:
    setup = ending.record.setup
    if ending.tutor:
        told, missed = _of_sitting(ending.tutor), ending.tutor.was_missed
    else:
        told = _alone(ending, calm=calm) if setup.solo else _together(ending, calm=calm)
        missed = dict.fromkeys((face.pair for face in setup.deal if face.pair.two_sided), False)
        missed |= {pair: True for _, pair in missed_pairs(ending.record) if pair.two_sided}
    shown = bundled_words.shown(setup.theme, missed)
    pairs = [
        ListedPair(shown.get(pair, pair), was_missed and not calm) for pair, was_missed in missed.items()
    ]
    return told._replace(pairs=tuple(sorted(pairs, key=lambda listed: not listed.missed)))


def _of_sitting(tutor: Tutor) -> Result:
    title = tr("Today's work is done!")
    sentence = trn(
        "You worked on {count} pair. Come back tomorrow, or go on.",
        "You worked on {count} pairs. Come back tomorrow, or go on.",
        len(tutor.was_missed),
    )
    return Result(f"{title} {sentence}", title, sentence)


def _together(ending: Ending, *, calm: bool) -> Result:
    players, table = ending.record.setup.players, ending.record.last_table()
    names, points = [players[seat].label for seat in table.leaders], scoreline(players, table.scores)
    title = (
        tr("{name} wins!", name=names[0])
        if len(names) == 1
        else tr("It is a tie between {names}!", names=listed(names))
    )
    return Result(
        f"{tr('Final score: {scores}.', scores=points)} {title}",
        title,
        tr("Pairs found: {scores}.", scores=points),
        winners=tuple(table.leaders),
        tally=tr("Games won: {scores}.", scores=scoreline(players, ending.wins))
        if sum(ending.wins) > 1
        else "",
        figures=() if calm else (_time(ending.record),),
    )


def _alone(ending: Ending, *, calm: bool) -> Result:
    record, setup = ending.record, ending.record.setup
    cards, turns, player = len(setup.deal), len(record.flips) // 2, setup.players[0]
    rated = rating(cards // 2, turns) if setup.mode.is_rated else None
    line = _line(player, cards, turns, rated)
    if player.level:
        return Result(line, tr("All pairs found"), line)
    if calm:
        return Result(line, tr("Well done!"), tr("You found all the pairs."))

    best = _best(ending)
    sentence = _matched(cards, turns)
    told = Result(line, tr("Well done!"), f"{sentence} {best}".strip(), figures=(_time(record),), best=best)
    if rated is None:
        return told
    reviewed = review(shown_deal(setup), record.positions)
    slips = round(reviewed.slips)
    return told._replace(
        title={
            Rating.SUPER: tr("Super!"),
            Rating.NOT_BAD: tr("Not bad"),
            Rating.BETTER_LUCK: tr("Better luck next time"),
        }[rated],
        stars=rated.stars,
        figures=(
            _time(record),
            Figure(f"{reviewed.par:.0f}", tr("par")),
            Figure(str(slips), trn("slip", "slips", slips)),
        ),
        review=tuple(reviewing.sentences(reviewed, setup)),
    )


def _line(player: Player, cards: int, turns: int, rated: Rating | None) -> str:
    if rated is None and player.level:
        return tr("{name} found all the pairs.", name=player.label)
    if rated is None:
        return _matched(cards, turns)
    words = {
        Rating.SUPER: tr("super!"),
        Rating.NOT_BAD: tr("not bad"),
        Rating.BETTER_LUCK: tr("better luck next time"),
    }[rated]
    if player.level:
        return trn(
            "{name} matched {cards} cards in {count} turn: {rating}",
            "{name} matched {cards} cards in {count} turns: {rating}",
            turns,
            name=player.label,
            cards=cards,
            rating=words,
        )
    return trn(
        "You matched {cards} cards in {count} turn: {rating}",
        "You matched {cards} cards in {count} turns: {rating}",
        turns,
        cards=cards,
        rating=words,
    )


def _matched(cards: int, turns: int) -> str:
    return trn(
        "You matched {cards} cards in {count} turn.",
        "You matched {cards} cards in {count} turns.",
        turns,
        cards=cards,
    )


def _time(record: Record) -> Figure:
    return Figure(clock_time(record.seconds), tr("time"))


def _best(ending: Ending) -> str:
    record = ending.record
    if not ending.kept or record.setup.number is None or record.setup.replay:
        return ""
    if ending.best_before is None:
        return tr("That is your first personal best!")
    return tr("A new personal best!") if (len(record.flips) // 2, record.seconds) < ending.best_before else ""
