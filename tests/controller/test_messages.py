import pytest

from memory_tk.controller import messages
from memory_tk.model import Game, Table
from tests.games import theme_of


@pytest.mark.parametrize(
    ("positions", "sentence"),
    [
        ((), ""),
        ((0,), "Card 1 is perro."),
        ((3,), "Card 4 is Hello!"),
        ((1, 0), "Match! perro = dog."),
        ((0, 3), "No match: perro and Hello!"),
    ],
)
def test_what_happened(positions, sentence):
    theme = theme_of("Spanish", (("perro", "dog"), ("hola", "Hello!")))
    game = Game(tuple(face for pair in theme.pairs for face in pair.faces))
    for position in positions:
        game.flip(position)
    assert messages.what_happened(game.table) == sentence


@pytest.mark.parametrize(
    ("scores", "sentence"),
    [
        ((5, 3, 0), "Ana 5, Ben 3, Cy 0. Ana wins!"),
        ((1, 2, 2), "Ana 1, Ben 2, Cy 2. It is a tie between Ben and Cy!"),
        ((2, 2, 2), "Ana 2, Ben 2, Cy 2. It is a tie between Ana, Ben and Cy!"),
    ],
)
def test_final_score(scores, sentence):
    table = Table(faces=(), owners=(), latest=(), seat=0, scores=scores, turns=0)
    assert messages.final_score(["Ana", "Ben", "Cy"], table) == f"Final score: {sentence}"
