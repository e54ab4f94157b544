"""The review of a solo game, as sentences."""

from collections.abc import Iterator

from memory_tk.base.language import tr
from memory_tk.base.words import shorten
from memory_tk.game.record import Setup
from memory_tk.game.review import Cause, Review, Slip

_LONGEST_WORD = 60
_NEXT_TO_NOTHING = 0.05  # would be shown as "0.0 turns"


def sentences(reviewed: Review, setup: Setup) -> Iterator[str]:
    yield tr("Par: a perfect memory needs about {turns:.1f} turns.", turns=reviewed.par)
    if not reviewed.slips:
        yield tr("Your memory was flawless: you never wasted a turn.")
    elif reviewed.slips < _NEXT_TO_NOTHING:
        yield tr("Slips: forgetting cost you next to nothing.")
    else:
        yield tr("Slips: forgetting what you had seen cost {turns:.1f} turns.", turns=reviewed.slips)
    if setup.replay:
        yield tr("This deal was a replay, so it sets no record.")
    elif abs(reviewed.luck) < _NEXT_TO_NOTHING:
        yield tr("Luck: the cards were neither kind nor unkind.")
    elif reviewed.luck > 0:
        yield tr("Luck: lucky picks saved you {turns:.1f} turns.", turns=reviewed.luck)
    else:
        yield tr("Luck: unlucky picks cost you {turns:.1f} turns.", turns=-reviewed.luck)
    if setup.is_practice:
        yield tr("Practice sets no record.")
    yield from map(_lesson, reviewed.costliest_turns())


def _lesson(slip: Slip) -> str:
    name, partner = shorten(slip.face.name, _LONGEST_WORD), shorten(slip.face.partner.name, _LONGEST_WORD)
    turn, card = slip.turn, slip.position + 1
    if slip.cause is Cause.OLD_FIRST_CARD:
        return tr(
            "Turn {turn}: you began with card {card} again. A new card would have told you more.",
            turn=turn,
            card=card,
        )
    if slip.cause is Cause.OLD_SECOND_CARD:
        return tr(
            "Turn {turn}: you had seen {name} at card {card}, so that card could not match.",
            turn=turn,
            name=name,
            card=card,
        )
    if name != partner:
        return tr(
            "Turn {turn}: {name} goes with {partner}, at card {card}.",
            turn=turn,
            name=name,
            partner=partner,
            card=card,
        )
    return tr("Turn {turn}: you had seen the other {name} at card {card}.", turn=turn, name=name, card=card)
