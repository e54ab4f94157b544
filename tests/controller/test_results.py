import pytest

from memory_tk.controller.wording.results import Ending, of_game
from memory_tk.model import Mode
from tests.games import played

LUCKY = "AABB", "1 2, 3 4"
FORGETFUL = "ABAB", "1 2, 3 2, 1 3, 2 4"


def told(record, *facts, calm=False, **more):
    return of_game(Ending(record, *facts, **more), calm=calm)


def test_a_flawless_lucky_game():
    said = told(played(*LUCKY, seconds=61.9))
    assert said.line == "You matched 4 cards in 2 turns: super!"
    assert (said.stars, said.title) == (3, "Super!")
    assert said.time == "1:01"
    assert said.review == (
        "Par: a perfect memory needs about 2.7 turns.",
        "Your memory was flawless: you never wasted a turn.",
        "Luck: lucky picks saved you 0.7 turns.",
    )


def test_a_forgetful_unlucky_game_still_earns_a_star_and_its_first_sentence_is_kind():
    said = told(played(*FORGETFUL), (2, 5.0))
    assert said.line == "You matched 4 cards in 4 turns: better luck next time"
    assert (said.stars, said.sentence) == (1, "You matched 4 cards in 4 turns.")
    assert said.review[1:3] == (
        "Slips: forgetting what you had seen cost 1.0 turns.",
        "Luck: unlucky picks cost you 0.3 turns.",
    )


def test_calm_mode_judges_nothing_but_keeps_the_fixed_line():
    said = told(played("ABab", FORGETFUL[1]), calm=True)
    assert said.line == "You matched 4 cards in 4 turns: better luck next time"
    assert (said.title, said.stars, said.time, said.details, said.best) == ("Well done!", 0, "", (), "")
    assert [listed.missed for listed in said.pairs] == [False, False]


def test_a_tiny_slip_is_not_called_zero_turns():
    cards = [*range(1, 26), 1, *(card for first in range(1, 26) for card in (first + 25, first))]
    record = played("ABCDEFGHIJKLMNOPQRSTUVWXY" * 2, " ".join(map(str, cards)))
    assert told(record).review[1] == "Slips: forgetting cost you next to nothing."


@pytest.mark.parametrize(
    ("letters", "cards", "lesson"),
    [
        (*FORGETFUL, "Turn 2: you had seen the other A at card 1."),
        ("ABab", FORGETFUL[1], "Turn 2: a goes with A, at card 1."),
        (
            "ABAB",
            "1 2, 1 3, 2 4",
            "Turn 2: you began with card 1 again. A new card would have told you more.",
        ),
        (
            "ABCABC",
            "1 2, 3 1, 4 1, 5 2, 6 3",
            "Turn 2: you had seen A at card 1, so that card could not match.",
        ),
    ],
)
def test_lessons(letters, cards, lesson):
    assert told(played(letters, cards)).review[3:] == (lesson,)


def test_the_review_never_says_the_same_thing_twice():
    lessons = told(played("ABAB", "1 2, " * 9 + "1 3, 2 4")).review[3:]
    assert len(lessons) == len({lesson.partition(":")[2] for lesson in lessons}) == 1


@pytest.mark.parametrize(
    ("best_before", "best"),
    [
        (None, "That is your first personal best!"),
        ((3, 5.0), "A new personal best!"),
        ((2, 11.0), "A new personal best!"),
        ((2, 10.0), ""),
    ],
)
def test_a_personal_best_is_fewer_turns_or_as_few_in_less_time(best_before, best):
    assert told(played(*LUCKY), best_before).best == best


def test_a_replay_sets_no_record_and_shows_no_luck():
    said = told(played(*LUCKY, replay=True), (9, 9.0))
    assert (said.best, said.review[-1]) == ("", "This deal was a replay, so it sets no record.")
    assert "luck" not in " ".join(said.review).lower()


def test_neither_practice_nor_a_game_that_is_not_kept_claims_a_record():
    assert told(played(*LUCKY, number=None)).best == told(played(*LUCKY), kept=False).best == ""


@pytest.mark.parametrize("mode", [Mode.PREVIEW, Mode.OPEN])
def test_only_classic_is_rated(mode):
    said = told(played(*LUCKY, mode=mode), (3, 5.0))
    assert (said.line, said.stars, said.review, said.best) == (
        "You matched 4 cards in 2 turns.",
        0,
        (),
        "A new personal best!",
    )


def test_a_two_sided_game_lists_each_pair_once_with_the_missed_ones_first():
    said = told(played("ABCabc", "3 1, 6 2, 6 1, 1 4, 2 5, 3 6"))
    assert [(listed.pair.name, listed.missed) for listed in said.pairs] == [
        ("C = c", True),
        ("A = a", False),
        ("B = b", False),
    ]
    assert told(played(*LUCKY)).pairs == ()


def test_several_players_get_the_score_and_no_review():
    won = told(played("ABAB", "1 2, 1 3, 2 4", "Ana,Ben"), wins=(2, 1))
    assert won.line == "Final score: Ana 0, Ben 2. Ben wins!"
    assert (won.winners, won.review, won.tally) == ((1,), (), "Games won: Ana 2, Ben 1.")


def test_a_tie_is_announced_as_a_tie():
    tied = told(played("AABBCDCD", "1 2, 3 4, 5 6, 5 7, 6 8", "Ana,Ben,Cy"))
    assert (tied.line, tied.winners) == (
        "Final score: Ana 2, Ben 2, Cy 0. It is a tie between Ana and Ben!",
        (0, 1),
    )


def test_a_computer_alone_is_named_and_not_reviewed():
    said = told(played(*LUCKY, "bot:easy"))
    assert (said.line, said.review) == ("Computer (easy) matched 4 cards in 2 turns: super!", ())


def test_the_winners_title_has_no_verb_to_agree_with_a_teams_name():
    assert told(played(*LUCKY, "Les Rouges,Les Bleus")).title == "Well played, Les Rouges!"


@pytest.mark.parametrize(
    ("game", "praise"),
    [
        (LUCKY, "Your memory was flawless!"),
        (("ABAB", "1 2, 3 1, 2 4"), "Your memory was flawless: only the cards were unkind."),
    ],
)
def test_a_flawless_memory_is_praised_and_lost_stars_are_put_down_to_the_cards(game, praise):
    assert told(played(*game), (2, 1.0)).sentence.endswith(f"turns. {praise}")


@pytest.mark.parametrize(("best_before", "best"), [(None, ""), ((5, 1.0), "Even so, it is your best yet.")])
def test_better_luck_does_not_stand_above_a_cheer(best_before, best):
    said = told(played(*FORGETFUL), best_before)
    assert (said.title, said.best) == ("Better luck next time", best)
