import shlex
import time

import pytest

from memory_tk.cli.arguments import game_parser
from memory_tk.cli.flags import launch_from
from memory_tk.controller.controller import LaunchOptions
from tests.games import chosen, texts_of
from tests.views.text.driving import run


def launch(line):
    return launch_from(game_parser().parse(shlex.split(line)))


def test_flags_become_a_launch():
    assert launch("--text --size small --delay wait --players Ana,Ben --deal 5 --new") == LaunchOptions(
        chosen(size="small", delay="wait", players="Ana,Ben"), deal=5, new=True
    )


def test_the_flags_of_the_window_do_not_start_a_new_game():
    assert launch("--simple --fullscreen") == LaunchOptions(chosen(fullscreen="on", simple="on"))
    assert not launch("--simple --fullscreen").describes_game


@pytest.mark.parametrize(
    ("line", "updates"),
    [
        ("--person Ana", ()),
        ("--hints --take-turns", chosen(take_turns="always", hints="on")),
        ("--input Dwell", chosen(input="dwell")),
        ("--input-time 1,5", chosen(step_time="1.5", press_time="1.5", dwell_time="1.5")),
    ],
)
def test_nor_do_a_person_the_rules_or_the_way_of_picking(line, updates):
    assert (launch(line).updates, launch(line).describes_game) == (updates, False)


def test_practice_has_both_spellings():
    assert launch("--practice") == launch("--practise") == LaunchOptions(practise=True)


def test_the_daily_deal_is_the_local_date():
    before, deal, after = time.strftime("%Y%m%d"), launch("--deal daily").deal, time.strftime("%Y%m%d")
    assert str(deal) in (before, after)


def test_reading_flags_overrule_the_guesses(tmp_path):
    path = tmp_path / "words.csv"
    path.write_bytes("a|b|c\nx|кот|cat\ny|пёс|dog\n".encode("cp1251"))
    flags = ["--columns", "3,2", "--header", "--separator", "|", "--encoding", "cp1251"]
    assert texts_of(launch_from(game_parser().parse(["--theme", str(path), *flags])).theme) == (
        ("cat", "кот"),
        ("dog", "пёс"),
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--simple --text", "are for the window"),
        ("--fullscreen --plain", "are for the window"),
        ("--input dwell --text", "are for the window"),
        ("--input-time 2 --plain", "are for the window"),
        ("--input eyes", "one of: pointer, one-switch, two-switches, dwell"),
        ("--input-time 0.1", "from 0.2 to 10"),
        ("--input-time 11", "from 0.2 to 10"),
        ("--input-time nan", "from 0.2 to 10"),
        ("--person ''", "name is empty"),
        ("--person Ana,Ben", "has a comma"),
        ("--person bot:easy", "cannot be a person's name"),
        ("--plain --person ?", "cannot be a person's name"),
        ("--hints=on", "ignored explicit argument"),
        ("--take-turns always", "unrecognized arguments"),
        ("--size automatic", "all or auto"),
        ("--pla", "unrecognized arguments: --pla"),
        ("themes show birds --js", "unrecognized arguments: --js"),
        ("--text --plain", "not allowed with"),
        ("--deal 1 --practise", "not allowed with"),
        ("--size", "expected one argument"),
        ("--size 3x3", "odd number of cards"),
        ("--size 14x2", "not a board size"),
        ("--size ''", "not a board size"),
        ("--plain --size 12x12", "The largest board that it fills is 10x10."),
        ("--delay nan", "not a delay"),
        ("--delay -1", "not a delay"),
        ("--deal 0", "not a deal"),
        ("--deal 1000000000", "not a deal"),
        ("--players a,b,c,d,e", "1 to 4 players"),
        ("--players bot:clever", "not a computer player"),
        ("--players Ana,", "name is empty"),
        ("--theme Dinosaurs", "one of: Birds, Countries, Foods"),
        ("--theme '\x1b[2J'", 'called "[2J"'),
        ("--theme birds --encoding klingon", "not a known text encoding"),
        ("--theme birds --columns x", "--columns"),
        ("--columns 1,2", "--theme PATH"),
        ("themes paint", "invalid choice"),
        ("themes print birds", "--output"),
        ("stats --json --csv", "not allowed with"),
    ],
)
def test_an_unusable_argument_gives_2_and_one_line_with_the_cause(line, cause):
    status, out, err = run(*shlex.split(line))
    assert (status, out) == (2, "")
    assert err.startswith("memory-tk: ")
    assert cause in err
    assert err.count("\n") == 1


def test_a_list_that_fills_no_board_is_refused_before_any_view_opens(tmp_path):
    path = tmp_path / "same.txt"
    path.write_text("grand = big\ngros = big\n", encoding="utf-8")
    status, out, err = run("--theme", path)
    assert (status, out) == (2, "")
    assert "fewer than two pairs" in err
