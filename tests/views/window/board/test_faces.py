import shutil

import pytest

from memory_tk.controller.people import EMBLEMS
from memory_tk.game.settings import Fields
from memory_tk.model import Pair, Side, Theme
from tests.picture_files import png
from tests.support import ROOT
from tests.views.window.board.seeing import assert_nothing_is_clipped, corner, drawn_text, pixels, settle

LONG = "bright, in reference to personality or weather; cheerful " * 6


@pytest.mark.parametrize(
    ("size", "geometry", "text_size"),
    [
        ("8x8", "1008x510", "100"),
        ("2x5", "500x420", "100"),
        ("4x4", "1008x510", "200"),
        ("6x6", "1008x510", "125"),
        ("6x6", "1500x900", "150"),
    ],
)
def test_words_are_whole_and_never_clipped(open_window, size, geometry, text_size):
    game = open_window("Countries", size=size, geometry=geometry, text_size=text_size, motion="off")
    assert_nothing_is_clipped(game)
    for pair in game.pairs[:-1]:
        game.click(*pair)
    assert_nothing_is_clipped(game)
    game.click(*game.pairs[-1])
    game.wait(1)
    assert_nothing_is_clipped(game)
    assert game.texts == [face.name for face in game.deal]


def test_long_text_is_shortened_on_the_card_and_whole_in_the_status(open_window, tmp_path):
    rows = [f"w{n}\t{n} {LONG}" for n in range(18)]
    (tmp_path / "long.tsv").write_text("\n".join(rows), encoding="utf-8")
    game = open_window(str(tmp_path / "long.tsv"), size="6x6", motion="off")
    position = next(position for position, face in enumerate(game.deal) if face.which)
    game.click(position)
    assert game.texts[position].endswith("…")
    assert game.deal[position].name in game.status
    assert_nothing_is_clipped(game)


def test_the_two_sides_differ_face_up_and_not_face_down(open_window):
    game = open_window("Spanish", motion="off")
    assert len({str(pixels(card)) for card in game.cards[1:]}) == 1
    first, second = game.pairs[0]
    game.click(first, second)
    assert {str(game.cards[at]["style"]).split(".")[1] for at in (first, second)} == {"FIRST", "SECOND"}
    assert game.deal[first].pair.name in game.status


def test_tcl_in_a_word_stays_text(open_window, tmp_path):
    words = ["[exit]", "$env(HOME)", "a {b", "back\\slash"]
    (tmp_path / "odd.txt").write_text("\n".join(words), encoding="utf-8")
    game = open_window(str(tmp_path / "odd.txt"), size="all")
    game.finish()
    assert {text.replace("\n", " ") for text in game.texts} == set(words)


@pytest.mark.parametrize(
    ("label", "compounds"),
    [
        ("Picture with picture", ["image", "image"]),
        ("Picture with picture, captioned", ["top", "top"]),
        ("Picture with word", ["image", "text"]),
    ],
)
def test_picture_styles(open_window, label, compounds):
    game = open_window("Animals")
    assert not any(card.image for card in game.cards)
    game.set("pictures", label)
    game.controller.start(number=7)
    game.click(*game.pairs[0])
    assert sorted(str(game.cards[at]["compound"]) for at in game.pairs[0]) == compounds


def test_own_pictures_keep_their_proportions_and_a_missing_one_shows_its_name(
    open_window, new_root, tmp_path
):
    import tkinter

    wide = tkinter.PhotoImage(master=new_root(), width=900, height=300)
    wide.put("red", to=(0, 0, 900, 300))
    wide.write(tmp_path / "wide.png", "png")
    shutil.copy(ROOT / "memory_tk/views/window/icon.png", tmp_path / "gone.png")
    game = open_window(str(tmp_path), size="2x2")
    (tmp_path / "gone.png").unlink()
    game.finish()
    game.until(lambda: not game.window.board.images.busy)
    for card, face in zip(game.cards, game.deal, strict=True):
        if face.name == "gone":
            assert (card.image, card["text"], str(card["compound"])) == (None, "gone", "text")
        else:
            assert card.image.width() == pytest.approx(3 * card.image.height(), abs=3)
            assert card.winfo_width() * 0.8 < card.image.width() < card.winfo_width()
            assert card.image.get(card.image.width() - 1, card.image.height() - 1) == (255, 0, 0)


def test_a_long_name_is_wrapped_on_the_backs_and_exact_for_scripts(open_window, tmp_path):
    name = "The words of the third week"
    (tmp_path / f"{name}.txt").write_text("\n".join(f"w{n}" for n in range(18)), encoding="utf-8")
    game = open_window(str(tmp_path / f"{name}.txt"), size="6x6")
    assert game.texts == [name] * 36
    assert drawn_text(game.cards[0]) == ""
    assert game.cards[0].label["text"].split() == name.split()
    game.cards[0].label.event_generate("<Button-1>")
    assert game.showing == [0]


def test_a_large_board_of_pictures_uses_the_room_of_a_low_screen(open_window):
    game = open_window("Animals", size="8x8", geometry="1008x510")
    game.click(0)
    settle(game)
    assert game.cards[0].image.height() >= 54
    assert 0.8 < game.cards[1].winfo_width() / game.cards[1].winfo_height() < 1.25


def test_pictures_are_loaded_before_their_cards_turn(open_window, tmp_path):
    for n in range(2):
        (tmp_path / f"{n}.png").write_bytes(png(40, 40, (n, 0, 0)))
    game = open_window(str(tmp_path), size="2x2")
    settle(game)
    for n in range(2):
        (tmp_path / f"{n}.png").unlink()
    game.click(0)
    assert game.cards[0].image.width() > 100


@pytest.mark.parametrize(
    ("theme", "choices"),
    [
        ("Animals", {"size": "3x4"}),
        ("Animals", {"size": "8x8"}),
        ("Things", {"size": "4x5", "pictures": "captions"}),
        ("Countries", {"size": "6x6"}),
    ],
)
def test_a_matched_card_bears_its_owners_emblem_clear_of_its_face(open_window, theme, choices):
    game = open_window(theme, players="Ana,Ben", motion="off", **choices)
    game.click(*game.pairs[0])
    game.miss()
    game.wait(3)
    game.click(*game.pairs[1])
    settle(game)
    assert_nothing_is_clipped(game)

    def emblems():
        settle(game)
        return [corner(game.cards[at]) for pair in game.pairs[:2] for at in pair]

    ana, same, ben, other = emblems()
    assert ana == same != ben == other
    assert min(len(ana), len(ben)) > 5
    game.controller.people.set_emblem(game.controller.settings.players[0], EMBLEMS[-1])
    assert [emblem == ben for emblem in emblems()] == [False, False, True, True]
    assert ana not in emblems()


def test_a_name_that_is_the_answer_or_a_cameras_number_is_never_drawn(open_window, tmp_path):
    cat, dog = "animals/cat.png", "animals/dog.png"
    pairs = (
        Pair(Side("cat", cat), Side("gato")),
        Pair(*[Side("IMG_0042", dog)] * 2),
        Pair(Side("moo", sound=str(tmp_path / "moo.wav")), Side("vaca")),
        Pair(Side("lost", str(tmp_path / "lost.png")), Side("perdido")),
        Pair(Side("Rex", "animals/fox.png", captioned=True), Side("zorro")),
    )
    game = open_window(mode="open", pictures="captions")
    game.controller.play(Fields.size.read("all"), theme=Theme("Mixed", pairs))
    settle(game)
    assert sorted(map(drawn_text, game.cards)) == [*[""] * 4, "?", "Rex", "gato", "perdido", "vaca", "zorro"]
    loudspeaker = game.cards[[face.name for face in game.deal].index("moo")].image
    middle = loudspeaker.height() // 2
    assert sum(loudspeaker.get(loudspeaker.width() // 4, middle)) < 200 < sum(loudspeaker.get(0, 0))


def test_one_long_sentence_makes_no_other_word_smaller(open_window, tmp_path):
    def size_of_chair(last):
        rows = [
            "chair = silla",
            "table = mesa",
            "door = puerta",
            "lamp = lámpara",
            "bed = cama",
            f"x = {last}",
        ]
        (tmp_path / "room.txt").write_text("\n".join(rows), encoding="utf-8")
        game = open_window(str(tmp_path / "room.txt"), size="3x4", mode="open", motion="off")
        card = game.cards[game.texts.index("chair")]
        font = card.tk.call("ttk::style", "lookup", card["style"], "-font")
        size = card.winfo_width(), card.tk.call("font", "metrics", font, "-linespace")
        game.window.quit()
        return size

    assert size_of_chair(LONG) == size_of_chair("ventana")


@pytest.mark.parametrize("size", ["2x5", "3x4", "4x4"])
def test_the_largest_text_leaves_pictures_as_large_on_a_laptop(open_window, size):
    sides = []
    for text_size, geometry in (("100", "920x620"), ("200", "1350x678")):
        game = open_window("Animals", size=size, text_size=text_size, geometry=geometry)
        sides.append(min(game.window.board.slots[0][2:]))
        game.window.quit()
    assert sides[1] >= sides[0]
