from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.base.safe_text import fold
from memory_tk.library import theme_index
from memory_tk.model import LAST_DEAL, MOST_PAIRS, Card, Game, Pair, Refusal, Side, Theme, shuffled
from tests.games import deal_of, positions, theme_of, words
from tests.support import pair_positions, seeded


def game_after(letters, cards, seats=1, starter=0):
    game = Game(deal_of(letters), seats, starter)
    for position in positions(cards):
        game.flip(position)
    return game


def shown(game):
    return "".join(face.name if face else "." for face in game.table.faces)


def test_a_card_starts_hidden_and_can_be_shown_and_hidden():
    card = Card("robin")
    assert (card.name, card.is_showing) == ("robin", False)
    card.show()
    assert card.is_showing
    card.hide()
    assert not card.is_showing


def test_cards_match_by_name():
    assert Card("robin").matches(Card("robin"))
    assert not Card("robin").matches(Card("finch"))


def test_the_sides_of_a_two_sided_pair_match_only_each_other():
    perro, dog = Card("perro", partner="dog"), Card("dog", partner="perro")
    assert perro.matches(dog) and dog.matches(perro)
    assert not perro.matches(Card("perro", partner="dog"))
    assert not perro.matches(Card("dog"))


def chi_squared(counts, outcomes):
    expected = sum(counts.values()) / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


def test_every_order_is_equally_likely():
    random = Random(1)
    counts = Counter(tuple(shuffled("ABCD", random)) for _ in range(12000))
    assert chi_squared(counts, list(permutations("ABCD"))) < 49.7  # the 99.9th percentile


def test_consecutive_deal_numbers_favour_no_pair_and_no_layout():
    theme = words(6)
    deals = [theme.deal(3, number) for number in range(1, 3001)]
    layouts = Counter(tuple(pair_positions(deal)) for deal in deals)
    assert len(layouts) == 15
    assert chi_squared(layouts, layouts) < 36.1
    assert chi_squared(Counter(deal[0].pair for deal in deals), theme.pairs) < 20.5


@pytest.mark.parametrize(
    ("pairs", "number", "board"),
    [
        (5, 1, "HBAHBCGACG"),
        (5, 48213, "BEHEBDADAH"),
        (8, LAST_DEAL, "EHDFDFGBCAHACGEB"),
        (2, 20261225, "EAEA"),
    ],
)
def test_deal_numbers_never_change(pairs, number, board):
    theme = theme_of("Letters", tuple((letter, letter) for letter in "ABCDEFGH"))
    assert "".join(face.name for face in theme.deal(pairs, number)) == board


def test_a_two_sided_deal_never_changes():
    theme = theme_of("Mixed", (("perro", "dog"), ("gato", "cat"), ("niño", "child"), ("猫", "neko")))
    assert " ".join(face.name for face in theme.deal(3, 7)) == "child cat perro gato niño dog"


def test_a_deal_of_birds_never_changes():
    board = " ".join(face.name for face in theme_index.load("Birds").deal(5, 48213))
    assert board == "oriole eagle eagle albatross oriole cardinal finch finch cardinal albatross"


def test_a_deal_follows_a_themes_contents_and_not_its_name():
    assert words(9, "One").deal(8, 5) == words(9, "Two").deal(8, 5)
    assert pair_positions(words(9).deal(8, 5)) != pair_positions(words(10).deal(8, 5))


texts = st.sampled_from(["a", "A", "b", "c", "d", "e f", "ef", "g", "h", "i"])


@seeded
@given(st.lists(st.tuples(texts, texts), min_size=1, max_size=12), st.integers(1, LAST_DEAL), st.data())
def test_a_deal_is_full_and_no_two_of_its_pairs_share_a_text(pairs, number, data):
    theme = theme_of("Tangled", tuple(pairs))
    count = data.draw(st.integers(1, theme.capacity))
    deal = theme.deal(count, number, data.draw(st.lists(st.sampled_from(theme.pairs))))
    drawn = {face.pair for face in deal}
    assert len(deal) == 2 * len(drawn) == 2 * count
    assert drawn <= set(theme.pairs)
    assert max(Counter(text for pair in drawn for text in set(map(fold, pair.texts))).values()) == 1


def test_a_draw_that_blocks_itself_falls_back_on_pairs_that_fit():
    theme = theme_of("Chain", (("a", "b"), ("c", "d"), ("b", "c")))
    for number in range(1, 30):
        assert {face.pair.texts for face in theme.deal(2, number)} == {("a", "b"), ("c", "d")}


def test_wanted_pairs_are_drawn_first():
    theme = words(50)
    assert {face.pair for face in theme.deal(2, 1, theme.pairs[10:15])} == set(theme.pairs[10:12])


def test_capacity_stops_at_the_largest_board():
    assert (words(3).capacity, words(500).capacity) == (3, MOST_PAIRS)


def test_the_fallback_draw_still_favours_the_wanted_pairs():
    theme = theme_of("Chain", [*zip("acegikm", "bdfhjln", strict=True), *zip("bfj", "cgk", strict=True)])
    blockers, wanted = theme.pairs[7:], theme.pairs[6]
    for number in range(1, 30):
        assert wanted in {face.pair for face in theme.deal(5, number, [*blockers, wanted])}


def test_picture_with_word_keeps_the_board_and_shows_one_picture_of_each_pair():
    animals = theme_index.load("Animals")
    plain, worded = animals.deal(5, 7), animals.with_words().deal(5, 7)
    assert [face.name for face in plain] == [face.name for face in worded]
    assert [face.side.shows_text for face in worded] == [bool(face.which) for face in worded]


def test_pairs_that_share_a_picture_are_never_dealt_together():
    pairs = [Pair(Side(name, "same.png"), Side(word)) for name, word in ("ab", "cd")]
    assert Theme("Twice", tuple(pairs)).capacity == 1


def test_two_deals_look_the_same_face_down():
    assert Game(deal_of("AABB")).table == Game(deal_of("CDCD")).table


def test_a_match_stays_up_and_earns_another_turn():
    game = game_after("ABAB", "1 3", seats=2)
    game.end_turn()
    assert shown(game) == "A.A."
    assert game.table[1:6] == ((0, None, 0, None), (), 0, (1, 0), 1)


def test_a_miss_stays_up_until_the_turn_ends_and_then_passes_it_on():
    game = game_after("ABAB", "1 2", seats=3, starter=2)
    assert (shown(game), game.table.missed, game.table.seat) == ("AB..", True, 2)
    game.end_turn()
    assert (shown(game), game.table.missed, game.table.seat) == ("....", False, 0)


def test_a_card_of_a_miss_can_begin_the_next_turn():
    assert shown(game_after("ABAB", "1 2, 2")) == ".B.."


def test_half_a_turn_cannot_be_ended():
    game = game_after("ABAB", "1", seats=2)
    game.end_turn()
    assert (shown(game), game.table.one_card_picked, game.table.seat) == ("A...", True, 0)


@pytest.mark.parametrize(
    ("position", "refusal"),
    [(-1, Refusal.NO_SUCH_CARD), (4, Refusal.NO_SUCH_CARD), (0, Refusal.MATCHED), (1, Refusal.SHOWING)],
)
def test_a_refused_flip_changes_nothing(position, refusal):
    game = game_after("ABAB", "1 3, 2")
    before = game.table
    assert game.table.refusal(position) is refusal
    with pytest.raises(ValueError):
        game.flip(position)
    assert game.table == before


def test_the_game_ends_with_the_last_match():
    assert not game_after("ABab", "1 2, 1 3, 2").table.finished
    table = game_after("ABab", "1 2, 1 3, 2 4", seats=2).table
    assert (table.finished, table.turns, table.scores) == (True, 3, (0, 2))


@seeded
@given(st.integers(2, 4), st.lists(st.integers(0, 7), max_size=60))
def test_with_take_turns_the_seats_go_round_whatever_is_found(seats, picks):
    game = Game(deal_of("ABCDABCD"), seats, take_turns=True)
    for position in picks:
        game.end_turn()
        table = game.table
        if not table.refusal(position):
            game.flip(position)
            assert game.table.last_to_flip == table.seat == table.turns % seats
