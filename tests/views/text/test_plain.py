"""Plain mode, as a script or a screen reader meets it."""

import json
import re
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.game import computer_players
from tests.support import seeded
from tests.views.text.driving import Board, run

BIRDS = Board()
FIRST, SECOND = "Pick the first card (1-10): ", "Pick the second card (1-10): "
FIXED_PHRASES = r"first card|second card|card \d+ is|match!|no match|final score|play again|resume"


def play(*typed, flags=(), board=BIRDS):
    outcome = run("--plain", *board.flags, *flags, typed=typed)
    assert (outcome.status, outcome.err) == (0, "")
    return outcome


def untimed(lines):
    return [re.sub(r"\d+:\d\d", "M:SS", line) for line in lines]


def test_a_turn_is_told_in_short_lines():
    first, second = BIRDS.miss
    assert untimed(play(first, second).lines[3:]) == [
        "Deal 7.",
        "Birds: 10 cards in rows of 5.",
        "5 pairs left.",
        FIRST,
        BIRDS.flipped(first),
        SECOND,
        BIRDS.flipped(second),
        "No match.",
        "5 pairs left. Turns 1, time M:SS.",
        FIRST,
        "Goodbye!",
    ]


@pytest.mark.parametrize(
    ("misses", "verdict"),
    [(0, "5 turns: super!"), (3, "8 turns: not bad"), (30, "35 turns: better luck next time")],
)
def test_the_end_gives_turns_and_rating(misses, verdict):
    lines = play(*BIRDS.miss * misses, *BIRDS.perfect, "n").lines
    assert f"You matched 10 cards in {verdict}" in lines
    assert (lines.count("Match!"), lines.count("No match.")) == (5, misses)
    assert lines[-2:] == ["Play again? (y/n): ", "Goodbye!"]


@pytest.mark.parametrize("view", ["--plain", "--text"])
@pytest.mark.parametrize("delay", ["60", "wait"])
def test_through_pipes_nothing_waits_and_nothing_is_coloured(view, delay, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda _: pytest.fail("plain mode waited"))
    out = run(view, *BIRDS.flags, "--delay", delay, typed=[*BIRDS.miss, *BIRDS.perfect]).out
    assert "10 cards in 6 turns" in out
    assert "\x1b" not in out


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "Nothing was typed."),
        ("robin", '"robin" is not a card\'s number.'),
        ("²", '"²" is not a card\'s number.'),
        ("-1", '"-1" is not a card\'s number.'),
        ("9" * 5000, f'"{"9" * 39}…" is not a card\'s number.'),
        ("\x1b[2J", "Nothing was typed."),
        ("0", "There is no card 0."),
        ("11", "There is no card 11."),
        (BIRDS.perfect[0], f"Card {BIRDS.perfect[0]} has already been matched."),
        (BIRDS.perfect[2], f"Card {BIRDS.perfect[2]} has already been picked."),
    ],
    ids=range(10),
)
def test_a_refusal_gives_its_reason_asks_again_and_costs_nothing(answer, reason):
    outcome = play(*BIRDS.perfect[:3], answer, *BIRDS.perfect[3:])
    (at,) = [at for at, line in enumerate(outcome.lines) if line.startswith(reason)]
    assert outcome.lines[at - 1] == outcome.lines[at + 1] == SECOND
    assert "10 cards in 5 turns" in outcome.out


ANSWERS = st.sampled_from(
    [*map(str, range(1, 11)), "", "y", "n", "s", "p", "m", "r", "r 1", "b", "g", "h", "new", "calm", "2x2"]
).map(str.encode) | st.binary(max_size=12)


@seeded
@given(
    st.lists(ANSWERS, max_size=25), st.sampled_from([(), ("--size", "2x2"), ("--players", "Ana,bot:hard")])
)
def test_any_lines_at_any_question_end_cleanly(answers, flags):
    outcome = run("--plain", *flags, typed=b"\n".join(answers))
    assert (outcome.status, outcome.err, outcome.lines[-1]) == (0, "", "Goodbye!")
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", outcome.out)


def test_windows_line_ends_and_a_byte_order_mark_are_understood():
    typed = "\ufeff" + "".join(f" {card} \r\n" for card in BIRDS.perfect)
    assert "10 cards in 5 turns" in run("--plain", *BIRDS.flags, typed=typed.encode()).out


@pytest.mark.parametrize("players", ["Player", "Ana,Ben"])
def test_the_fixed_phrases_appear_only_in_their_own_lines(players):
    chatter = ["h", "b", "g", "s", "r 9", "x", "99", "p", ""]
    typed = [*BIRDS.miss * 3, *chatter, BIRDS.perfect[0], *chatter, *BIRDS.perfect, "?", "m", "", "", ""]
    own = r"Pick the \w+ card \(1-10\): |Card \d+ is \w+\.|Match!|No match\.|Final score: .*|Play again\? \(y/n\): "
    lines = play(*typed, flags=["--players", players]).lines
    assert [
        line for line in lines if re.search(FIXED_PHRASES, line, re.I) and not re.fullmatch(own, line)
    ] == []


def test_a_two_sided_match_names_both_sides():
    board = Board("Times tables")
    question, answer = sorted((board.names[card] for card in board.pairs[0]), key=str.isdecimal)
    assert f"Match! {question} = {answer}." in play(*board.pairs[0], board=board).lines


def test_the_board_the_score_and_help_can_be_heard():
    lines = play(1, "B", "r2", "r 3", "s", "help").lines
    assert f"Row 1. 1: {BIRDS.names[1]}, picked. 2 to 5: hidden." in lines
    assert lines.count("Row 2. 6 to 10: hidden.") == 2
    assert {"Type r 1 to r 2.", "Pairs found: 0 of 5."} <= set(lines)
    assert any(line.startswith("b reads the board") for line in lines)


def test_the_board_never_tells_a_miss_that_has_turned_back():
    out = play(*BIRDS.miss, "b", "g").out.partition("No match.")[2]
    assert "....." in out
    assert not any(name in out for name in BIRDS.names.values())


def test_calm_mode_keeps_the_fixed_line_and_is_remembered():
    play("calm")
    out = play(*BIRDS.perfect).out
    assert "You matched 10 cards in 5 turns: super!" in out
    assert not re.search("Turns|Time|Par", out)


def test_with_several_players_only_news_is_said():
    lines = play(*BIRDS.pairs[0], *BIRDS.miss, *BIRDS.pairs[1], "r 1", flags=["--players", "Ana,Ben"]).lines
    assert [line for line in lines if line.startswith(("Ana", "Ben", "Now playing"))] == [
        "Ana 0, Ben 0.",
        "Now playing: Ana.",
        "Ana 1, Ben 0.",
        "Now playing: Ben.",
        "Ana 1, Ben 1.",
    ]
    assert any(f"1: {BIRDS.names[1]}, taken by Ana." in line for line in lines)


def test_the_final_score_names_the_winner_and_a_rematch_starts_with_the_next_player():
    out = play(*BIRDS.perfect[:4], *BIRDS.miss, *BIRDS.perfect[4:], "y", flags=["--players", "Ana,Ben"]).out
    _, found, rematch = out.partition("Final score: Ana 2, Ben 3. Ben wins!\n")
    assert found
    assert "Now playing: Ben." in rematch


def test_computers_alone_finish_and_announce_every_flip():
    outcome = play(flags=["--players", "bot:easy,bot:expert", "--delay", "wait"], board=Board(size="4x4"))
    turns = outcome.lines.count("Match!") + outcome.lines.count("No match.")
    assert len(re.findall(r"(?m)^Card \d+ is \w+\.$", outcome.out)) == 2 * turns
    assert outcome.lines.count("Match!") == 8
    assert "Final score: Computer (easy) " in outcome.out


def test_a_pass_is_said_to_be_on_purpose(monkeypatch):
    monkeypatch.setattr(computer_players, "best_move", lambda *_: computer_players.Move.PASS)
    lines = play(*BIRDS.miss, flags=["--players", "Ana,bot:expert"]).lines
    (at,) = [at for at, line in enumerate(lines) if line.startswith("Computer (expert) passes on purpose")]
    assert lines[at - 1 : at + 2 : 2] == ["No match.", "Now playing: Ana."]


def test_a_game_resumes_with_its_held_card_and_its_misses():
    play(*BIRDS.miss, 1, "q")
    outcome = run("--plain", typed=["", *BIRDS.perfect[1:]])
    assert outcome.lines[0] == "Resume your Birds game? (Y/n): "
    assert f"Card 1 was picked last time: {BIRDS.names[1]}." in outcome.lines
    assert "10 cards in 6 turns" in outcome.out
    assert "Welcome" not in outcome.out


def test_a_game_that_is_declined_is_not_offered_again():
    play(1)
    assert "Themes:" in run("--plain", typed=["N"]).lines
    assert "Resume" not in run("--plain").out


@pytest.mark.parametrize(("answer", "leaves"), [("", False), ("y", True)])
def test_new_asks_before_giving_up_a_pair(answer, leaves):
    out = play(*BIRDS.pairs[0], "new", answer, "", "", "", "s").out
    assert ("Themes:" in out) == leaves
    assert f"Pairs found: {0 if leaves else 1} of 5." in out


def test_the_same_deal_again_is_a_replay():
    assert "Deal 7 (replay)." in play(*BIRDS.perfect, "maybe", "s", *BIRDS.perfect).out
    assert [game["replay"] for game in json.loads(run("stats", "--json").out)["games"]] == [False, True]


def test_practice_deals_the_pair_that_was_missed():
    (first, partner), (other, _), (another, _) = BIRDS.pairs[:3]
    out = play(first, other, partner, another, *BIRDS.perfect, "p").out
    assert "Practice: this deal has the pair that you missed." in out


def test_a_long_deal_number_is_said_only_when_asked_for():
    board = Board(number=987654321)
    assert "987654321" not in play(1, board=board).out
    assert "Deal 987654321 (replay)." in play("s", board=board).lines


def test_hints_are_switched_on_remembered_and_given_after_misses():
    first, partner = BIRDS.pairs[0]
    lines = play("hints", *BIRDS.miss * 3, first).lines
    assert "Hints are on." in lines
    assert lines[-4:-2] == [BIRDS.flipped(first), f"Hint: try card {partner}."]
    assert "Hints are off." in run("--plain", typed=["y", "hints"]).lines


def rule_in_open(*flags, typed=()):
    out = run("--plain", *flags, typed=[*typed, "p", "Ana,Ben", "m", "open", "", "", ""]).out
    return re.findall("earns another turn|after a match too", out)[-1]


def test_open_keeps_its_released_rule_until_turns_is_typed():
    assert rule_in_open() == "earns another turn"
    assert rule_in_open(*BIRDS.flags, typed=["turns", "new"]) == rule_in_open() == "after a match too"
    assert rule_in_open(*BIRDS.flags, typed=["new"]) == "after a match too"
    assert rule_in_open(typed=["", "", "", "turns", "new"]) == rule_in_open() == "earns another turn"


def test_taking_turns_shares_the_pairs_out():
    out = play(*BIRDS.perfect, flags=["--players", "Ana,Ben", "--take-turns"]).out
    assert "Final score: Ana 3, Ben 2. Ana wins!" in out


def test_the_size_menu_takes_auto():
    assert "first card (1-4)" in run("--plain", typed=["", "auto", ""]).out
    assert "(Enter for auto)" in run("--plain", typed=[""]).out
