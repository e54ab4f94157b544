"""Small games for the tests of the rules and of what is kept."""

from random import Random

from memory_tk.game.players import parse_players
from memory_tk.game.record import Flip, Record, Setup
from memory_tk.game.settings import FIELDS, Settings, board_for
from memory_tk.learning.answers import Answer, Source, Verdict
from memory_tk.model import Face, Pair, Theme, partner_positions
from tests.support import pair_positions

_seeds = Random(0)
_LETTERS = Source("Letters")


def theme_of(name, texts):
    return Theme(name, tuple(Pair.of(*pair) for pair in texts))


def texts_of(theme):
    return tuple(pair.texts for pair in theme.pairs)


def words(count, name="Words"):
    return theme_of(name, [(f"word{number}",) * 2 for number in range(count)])


def deal_of(letters):
    """ABAB is two identical pairs. A small letter is the other side of its capital, as in ABab."""
    faces = []
    for position, letter in enumerate(letters):
        if letter.swapcase() in letters:
            faces.append(Face(Pair.of(letter.upper(), letter.lower()), int(letter.islower())))
        else:
            faces.append(Face(Pair.of(letter, letter), letters[:position].count(letter)))
    return tuple(faces)


def positions(cards):
    """From cards as people count them: 1 2, 3 4."""
    return [int(card) - 1 for card in cards.replace(",", " ").split()]


def played(letters, cards, players="Player", *, theme="Letters", number=1, seconds=10.0, **setup):
    deal = deal_of(letters)
    size, seed = board_for(len(deal) // 2), _seeds.getrandbits(48)
    record = Record(Setup(theme, size, deal, number, parse_players(players), seed=seed, **setup))
    record.flips = [Flip(position, float(at)) for at, position in enumerate(positions(cards))]
    record.seconds = seconds
    record.state = "finished" if record.last_table().finished else "open"
    return record


def answer_to(texts, outcome=Verdict.RIGHT, day=0, *, person="ana", source=_LETTERS):
    return Answer(person, texts, outcome, day, day * 86_400.0, source, _seeds.getrandbits(63))


def dealt(controller):
    """The answers, which no view is given."""
    return controller.game.activity.record.setup.deal


def a_miss(deal, table):
    first, second = [pair for pair in pair_positions(deal) if table.owners[pair[0]] is None][:2]
    return first[0], second[0]


def finish(controller):
    for pair in pair_positions(dealt(controller)):
        if controller.game.table.owners[pair[0]] is None:
            for position in pair:
                controller.game.pick(position)


def next_pick(deal, table, seen, recall, dice):
    """Of a model player, whose memory guides that share of the flips. The others are guesses."""
    partner = partner_positions(deal)
    options = free = [at for at in range(len(deal)) if not table.refusal(at)]
    if dice.random() < recall:
        wanted = [partner[table.latest[0]]] if table.one_card_picked else free
        known = [at for at in wanted if at in seen and partner[at] in seen]
        options = known or [at for at in free if at not in seen]
    seen.add(position := options[int(dice.random() * len(options))])
    return position


def play_out(controller, recall=1, seed=0):
    game, seen, dice = controller.game, set(), Random(seed)
    while not game.table.finished:
        seen.update(at for at, face in enumerate(game.table.faces) if face)
        game.go_on()
        game.pick(next_pick(dealt(controller), game.table, seen, recall, dice))


def pictures_of(theme):
    return {side.text: side.picture for pair in theme.pairs for side in pair if side.picture}


def chosen(**spelled):
    return tuple(FIELDS[name].read(text) for name, text in spelled.items())


def settings_of(**spelled):
    return Settings().changed(*chosen(**spelled))
