import pytest

from memory_tk.controller.results import result
from tests.games import played

LUCKY = "AABB", "1 2, 3 4"


def test_a_flawless_lucky_game():
    said = result(played(*LUCKY, seconds=61.9), None)
    assert said.headline == "You matched 4 cards in 2 turns: super!"
    assert said.calm_headline == "You matched all 4 cards."
    assert said.figures == (
        "Time: 1:01. That is your first result for this theme and size: a personal best!",
        "Par: a perfect memory needs about 2.7 turns.",
        "Slips: none.",
        "Luck: lucky picks saved you 0.7 turns.",
    )
    assert said.lessons == ("Your memory was flawless: you never wasted a turn.",)


def test_a_forgetful_unlucky_game():
    said = result(played("ABAB", "1 2, 3 2, 1 3, 2 4"), (2, 5.0))
    assert said.headline == "You matched 4 cards in 4 turns: better luck next time"
    assert said.figures[2:] == (
        "Slips: forgetting what you had seen cost 1.0 turns.",
        "Luck: unlucky picks cost you 0.3 turns.",
    )


def test_a_tiny_slip_is_not_called_zero_turns():
    cards = [*range(1, 26), 1, *(card for first in range(1, 26) for card in (first + 25, first))]
    record = played("ABCDEFGHIJKLMNOPQRSTUVWXY" * 2, " ".join(map(str, cards)))
    assert result(record, None).figures[2] == "Slips: forgetting cost you next to nothing."


@pytest.mark.parametrize(
    ("letters", "cards", "lesson"),
    [
        ("ABAB", "1 2, 3 2, 1 3, 2 4", "Turn 2: you had seen the other A at card 1."),
        ("ABab", "1 2, 3 2, 1 3, 2 4", "Turn 2: a goes with A, at card 1."),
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
        ("ABCabc", "1 2, 3 1, 4 1, 5 2, 6 3", "Turn 2: you had seen A at card 1, and it goes with a."),
    ],
)
def test_lessons(letters, cards, lesson):
    assert result(played(letters, cards), None).lessons == (lesson,)


def test_at_most_three_turns_are_named():
    assert len(result(played("ABAB", "1 2, " * 9 + "1 3, 2 4"), None).lessons) == 3


@pytest.mark.parametrize(
    ("best_before", "line"),
    [
        ((3, 5.0), "Time: 0:10. A new personal best! The old one was 3 turns in 0:05."),
        ((2, 11.0), "Time: 0:10. A new personal best! The old one was 2 turns in 0:11."),
        ((2, 10.0), "Time: 0:10."),
    ],
)
def test_a_personal_best_is_fewer_turns_or_as_few_in_less_time(best_before, line):
    assert result(played(*LUCKY), best_before).figures[0] == line


def test_a_replay_sets_no_record_and_shows_no_luck():
    figures = result(played(*LUCKY, replay=True), None).figures
    assert figures[0] == "Time: 0:10. This deal was a replay, so it sets no record."
    assert "luck" not in " ".join(figures).lower()


def test_practice_sets_no_record():
    assert result(played(*LUCKY, number=None), None).figures[0] == "Time: 0:10. Practice sets no record."


def test_a_game_that_is_not_kept_claims_no_record():
    assert result(played(*LUCKY), None, kept=False).figures[0] == "Time: 0:10."


def test_several_players_get_the_score_and_no_review():
    won = result(played("ABAB", "1 2, 1 3, 2 4", "Ana,Ben"), None)
    assert won.headline == "Final score: Ana 0, Ben 2. Ben wins!"
    assert (won.figures, won.lessons) == (("Time: 0:10.",), ())


def test_a_tie_is_announced_as_a_tie():
    tied = result(played("AABBCDCD", "1 2, 3 4, 5 6, 5 7, 6 8", "Ana,Ben,Cy"), None)
    assert tied.headline == "Final score: Ana 2, Ben 2, Cy 0. It is a tie between Ana and Ben!"


def test_a_computer_alone_is_named_and_not_reviewed():
    said = result(played(*LUCKY, "bot:easy"), None)
    assert (said.headline, said.lessons) == ("Computer (easy) matched 4 cards in 2 turns: super!", ())
