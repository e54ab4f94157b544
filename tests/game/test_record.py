from tests.games import played


def test_turns_scores_and_whose_turn_it_is_follow_from_the_flips():
    table = played("ABCABC", "1 2, 1 4, 2 3, 5", "Ana,Ben", starter=1).last_table()
    assert (table.turns, table.scores, table.seat, table.latest) == (3, (1, 0), 1, (4,))


def test_a_game_without_flips_is_face_down():
    assert played("ABAB", "").last_table().faces == (None,) * 4


def test_one_two_sided_pair_makes_a_two_sided_game():
    assert played("ABaB", "").setup.two_sided
    assert not played("ABAB", "").setup.two_sided
