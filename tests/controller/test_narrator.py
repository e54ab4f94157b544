import pytest

from memory_tk.base import language
from memory_tk.model import Pair, Side, Theme
from tests.games import dealt, theme_of

SPANISH = theme_of("Spanish", [("perro", "dog"), ("hola", "Hello!")])
BIRDS = theme_of("Birds", [("owl", "owl"), ("jay", "jay")])
PHOTOS = Theme("Photos", tuple(Pair(*[Side(name, f"/{name}.png")] * 2) for name in ("IMG 2052", "cat")))
ANNA = "Anna, your daughter"
FAMILY = Theme("Family", tuple(Pair(*[Side(name, f"/{name}.png")] * 2) for name in (ANNA, "Tom")))


def pick(controller, *names):
    """A name twice is both of its cards. Pictures come before words."""
    for name in names:
        table, cards = (
            controller.game.table,
            sorted(enumerate(dealt(controller)), key=lambda card: card[1].which),
        )
        controller.game.pick(next(at for at, face in cards if face.name == name and not table.refusal(at)))
    return controller.narrator.status()


@pytest.mark.parametrize(
    ("theme", "names", "status"),
    [
        (BIRDS, (), "Pick a card."),
        (BIRDS, ("owl",), "Find the other owl."),
        (BIRDS, ("owl", "owl"), "Match! Pick a card."),
        (BIRDS, ("owl", "jay"), "No match. Pick any card to go on."),
        (SPANISH, ("Hello!",), "What goes with Hello?"),
        (SPANISH, ("dog", "perro"), "Match! perro = dog. Pick a card."),
        (SPANISH, ("hola", "Hello!"), "Match! hola = Hello! Pick a card."),
        (PHOTOS, ("cat",), "Find the other picture of cat."),
        (FAMILY, (ANNA,), f"Find the other picture of {ANNA}."),
        (theme_of("Names", [(ANNA, ANNA), "bb"]), (ANNA,), f"Find the other card that says “{ANNA}”."),
        (PHOTOS, ("IMG 2052",), "Which card goes with this one?"),
        (PHOTOS.with_words(), ("cat",), "Which card goes with this one?"),
        (PHOTOS.with_words(), ("cat", "IMG 2052"), "No match. Pick any card to go on."),
    ],
)
def test_alone(launch, theme, names, status):
    assert pick(launch(theme), *names) == status


@pytest.mark.parametrize(
    ("players", "names", "status"),
    [
        ("Mia,Leo", (), "Mia, pick a card."),
        ("Mia,Leo", ("owl",), "Mia, find the other owl."),
        ("Mia,Leo", ("owl", "jay"), "No match. Next: Leo."),
        ("Player,bot:easy", (), "Pick a card."),
        ("Player,Player 2", (), "Player, pick a card."),
        ("bot:easy,Player", (), "Computer (easy) is playing."),
    ],
)
def test_together(launch, players, names, status):
    assert pick(launch(BIRDS, players=players), *names) == status


def test_text_mode_hears_the_same_turn_in_its_fixed_lines(launch):
    controller = launch(SPANISH)
    pick(controller, "dog", "perro")
    first, second = (position + 1 for position in controller.game.table.latest)
    assert controller.narrator.turn_lines() == [
        f"Card {first} is dog.",
        f"Card {second} is perro.",
        "Match! perro = dog.",
    ]


def test_japanese_sentences_have_no_space_between_them(launch):
    controller = launch(BIRDS)
    language.use("ja")
    status = pick(controller, "owl", "owl")
    assert status.endswith("。") and " " not in status
