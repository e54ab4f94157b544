import pytest

from tests.views.text.driving import run


def menus(*typed, flags=()):
    outcome = run("--plain", *flags, typed=typed)
    assert (outcome.status, outcome.err) == (0, "")
    return outcome


def test_three_enters_reach_the_default_game():
    outcome = menus("", "", "")
    assert [line for line in outcome.lines if line.endswith(": ")] == [
        "Choose a theme (1-8, Enter for Birds): ",
        "Choose the size (Enter for 2x5): ",
        "Choose the delay (Enter for 2): ",
        "Pick the first card (1-10): ",
    ]


@pytest.mark.parametrize(
    ("answer", "theme"), [("1", "Birds"), ("2", "Countries"), ("3", "Foods"), ("SPANISH", "Spanish")]
)
def test_a_theme_is_chosen_by_number_or_name(answer, theme):
    assert f"\n{theme}: 10 cards" in menus(answer, "", "").out


@pytest.mark.parametrize(
    ("answer", "cards"),
    [("a", 16), ("B", 36), ("c", 64), ("E", 16), ("m", 36), ("D", 64), ("3 x 4", 12), ("all", 100)],
)
def test_sizes(answer, cards):
    assert f"first card (1-{cards}): " in menus("", answer, "").out


@pytest.mark.parametrize(
    ("answer", "delay"), [("f", "2"), ("M", "4"), ("s", "6"), ("W", "wait"), ("0.5", "0.5")]
)
def test_choices_become_the_next_defaults(answer, delay):
    menus("3", "a", answer)
    out = menus("", "", "").out
    assert all(f"Enter for {choice})" in out for choice in ("Foods", "4x4", delay))


def test_a_flag_holds_for_one_run():
    assert "Enter for 9)" in menus("", "", "", flags=["--delay", "9"]).out
    assert "Enter for 2)" in menus("", "", "").out


def test_each_menu_explains_a_bad_answer_and_asks_again():
    out = menus("99", "", "3x3", "", "soon", "").out
    assert '"99" is not a theme. Type a number from 1 to 8.' in out
    assert "3x3 makes an odd number of cards" in out
    assert '"soon" is not a delay.' in out
    assert "first card (1-10)" in out


def test_a_theme_too_small_for_the_board_is_dealt_whole():
    out = menus("", "12x12", "").out
    assert "The largest board that it fills is 10x10." in out
    assert "first card (1-100)" in out


def test_players_and_practice_hang_off_the_theme_menu():
    out = menus("p", "Ana,ana", "Ana,bot:easy", "R", "", "", "").out
    assert 'Two players are called "ana".' in out
    assert "no missed pairs to practise" in out
    assert "Now playing: Ana." in out
    assert "Playing: Ana, Computer (easy)." in menus().lines


def test_a_broken_theme_is_explained_and_another_can_be_chosen(home):
    (home / "themes").mkdir(parents=True)
    (home / "themes" / "Broken.txt").write_bytes(b"%PDF-1.4")
    out = menus("9", "2", "", "").out
    assert "Broken.txt: This is a PDF document." in out
    assert "Countries: 10 cards" in out


@pytest.mark.parametrize("answer", ["3", "SPLIT"])
def test_the_mode_is_chosen_by_number_or_name_and_remembered(answer):
    out = menus("m", "9", answer, "", "", "").out
    assert '"9" is not a choice here.' in out
    assert "one half is cards 1 to 5" in out
    assert "Mode: Split." in menus().lines


@pytest.mark.parametrize(
    ("typed", "reason", "remedy"),
    [
        (["m", "learn"], "nothing to learn", ["Spanish"]),
        (["m", "open", "p", "bot:easy"], "never miss", ["p", "Ana", ""]),
    ],
)
def test_a_mode_that_does_not_fit_can_be_mended_at_the_theme_menu(typed, reason, remedy):
    lines = menus(*typed, "", *remedy, "", "", "").lines
    assert any(reason in line and line.endswith("or P for the players.") for line in lines)
    assert lines[-2].startswith("Pick the first card")
