"""The editor's list on its own, with no window."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory_tk.base.errors import InputError
from memory_tk.game.settings import PictureStyle
from memory_tk.importer import limits
from memory_tk.library import theme_file, theme_index
from memory_tk.model import Pair, Side
from memory_tk.views.window.editor import sources
from memory_tk.views.window.editor.document import Document, DocumentState
from tests.games import texts_of
from tests.picture_files import png
from tests.support import seeded

PHOTO, CAT = Side("IMG 2052", "/photos/IMG_2052.jpg"), Side("cat", "animals/cat.png")


def typed(*lines):
    document = Document()
    for line in lines:
        document.type(len(document.rows), 0, line, whole_line=True)
    return document


def holding(*sides):
    document = Document()
    document.add(sources.from_sides(sides).state)
    return document


def pairs(document):
    return document.theme("Any").pairs


def remarks(document):
    return [remark and remark.text for remark in map(document.survey.remark, range(len(document.rows)))]


@pytest.mark.parametrize(
    ("line", "pair"),
    [
        ("perro=dog", Pair.of("perro", "dog")),
        ("7 - 3 = 4", Pair.of("7 - 3", "4")),
        ("well-known - bekannt", Pair.of("well-known", "bekannt")),
        ("salt, pepper", Pair.of("salt, pepper", "salt, pepper")),
        ("10:30", Pair.of("10:30", "10:30")),
        ("animals/cat.png = le chat", Pair(CAT, Side("le chat"))),
    ],
)
def test_a_typed_line(line, pair):
    assert pairs(typed(line)) == (pair,)


def test_words_are_twins_until_one_gets_a_partner():
    document = typed("owl", "jay")
    assert texts_of(document.theme("Any")) == (("owl", "owl"), ("jay", "jay"))
    document.type(0, 1, "le hibou")
    assert remarks(document) == [None, "No partner yet: saving will delete this row"]
    document.pair_with_itself(1)
    document.type(1, 0, "tit")
    assert texts_of(document.theme("Any")) == (("owl", "le hibou"), ("tit", "tit"))


def test_each_row_says_what_is_wrong_with_it():
    document = typed("a = b", "A = B", "c = b", "d = e", "f = g")
    document.tick([4], False)
    assert [text and text.partition(":")[0] for text in remarks(document)] == [
        None,
        "The same as row 1",
        "Shares a side with row 1",
        None,
        "Not ticked",
    ]
    count, unplayed, fewer = document.survey.summary()
    assert (count, unplayed) == ("3 pairs.", "2 rows will not be saved.")
    assert "2 of these 3" in fewer
    assert "72 of these 73" in typed(*(f"w{n}" for n in range(73))).survey.summary()[-1]


def test_naming_a_photo_captions_it_but_never_gives_its_partner_away():
    document = holding(PHOTO)
    assert remarks(document) == ["You can type a name for this photo"]
    document.type(0, 0, "Rex")
    assert pairs(document) == (Pair(*[Side("Rex", PHOTO.picture, captioned=True)] * 2),)
    document.type(0, 1, "Rex")
    assert pairs(document) == (Pair(Side("Rex", PHOTO.picture), Side("Rex")),)


def test_a_name_typed_where_it_is_asked_for_is_a_caption_and_spoils_no_other_row():
    document = holding(PHOTO, Side("IMG 2053", "/photos/IMG_2053.jpg"))
    document.type(0, document.survey.remark(0).which, "Anna")
    assert pairs(document)[0] == Pair(*[Side("Anna", PHOTO.picture, captioned=True)] * 2)
    assert document.survey.count == 2


def test_a_photo_with_a_partner_asks_for_its_name_in_its_own_cell():
    document = holding(PHOTO)
    document.set_side(0, 1, Side("der Hund"))
    document.type(0, document.survey.remark(0).which, "Rex")
    assert document.pair_at(0).texts == ("Rex", "der Hund")


def test_a_name_typed_over_any_picture_is_its_caption_unless_it_has_a_partner():
    document = holding(CAT, Side("grandma 2", "/grandma_2.jpg"), Side("meow", sound="/meow.wav"))
    for row, name in enumerate(("le chat", "Granny", "miaou")):
        document.type(row, 0, name)
    assert [(first.captioned, first == second) for first, second in pairs(document)] == [
        (True, True),
        (True, True),
        (False, True),
    ]
    document = holding(CAT)
    document.type(0, 1, "le chat")
    document.type(0, 0, "kitten")
    assert pairs(document) == (Pair(Side("kitten", CAT.picture), Side("le chat")),)


def test_a_photo_is_played_with_its_name_once_it_has_one():
    document = holding(PHOTO, CAT, Side("dog", "animals/dog.png"))
    document.type(2, 1, "le chien")
    document.pair_pictures(PictureStyle.WORDS)
    assert remarks(document)[0].startswith("No name yet")
    document.type(0, 0, "Rex")
    assert texts_of(document.theme("Any")) == (("Rex", "Rex"), ("cat", "cat"), ("dog", "le chien"))
    assert not any(first.captioned or second.picture for first, second in pairs(document))


def test_a_file_joins_the_words_of_a_cell():
    document = typed("le chat = cat")
    document.attach(0, 0, Side("meow", sound="/meow.wav"))
    document.attach(1, 0, PHOTO)
    document.attach(1, 1, CAT)
    assert pairs(document) == (Pair(Side("le chat", "", "/meow.wav", True), Side("cat")), Pair(PHOTO, CAT))


def test_languages_follow_their_sides_and_never_cover_another_language():
    document = Document()
    document.add(sources.from_entry(theme_index.find("Spanish")).state)
    document.swap()
    assert (pairs(document)[0].texts, document.state.languages) == (("dog", "perro"), ("en", "es"))
    document.add(sources.from_entry(theme_index.find("Capitals")).state)
    assert document.state.languages == ("en", "")


def test_what_a_save_would_lose():
    document = typed("a = b", "c = d", "e = f", "g = h")
    document.mark_saved()
    document.type(0, 1, "mended")
    assert document.left_out(replacing=True) == 0
    document.delete(1)
    document.tick([1], False)
    document.type(3, 0, "alone")
    assert (document.left_out(replacing=True), document.left_out(replacing=False)) == (3, 1)


def test_limits_change_nothing(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROWS", 2)
    document = typed("a", "b")
    for index, text in ((2, "c"), (0, "x" * 1001)):
        with pytest.raises(InputError):
            document.type(index, 0, text)
    assert len(document.rows) == 2
    assert pairs(document)[0].first.text == "a"


def test_a_picture_that_is_there_already_or_damaged_is_not_added(tmp_path):
    for name, data in {"a.png": png(), "b.png": png(), "c.png": png(2), "d.png": b"no"}.items():
        (tmp_path / name).write_bytes(data)
    first = sources.from_media([str(tmp_path / "a.png")], ())
    more = sources.from_folder(str(tmp_path), first.state.rows)
    assert [row.pair.first.text for row in more.state.rows] == ["c"]
    assert ["d.png" in more.notes[0].text, more.notes[1].text] == [True, "2 files were already in the list."]


places = st.integers(0, 4)
steps = st.one_of(
    st.tuples(st.just("type"), places, st.integers(0, 1), st.sampled_from(["", "a", "A", "b", "c", "cat"])),
    st.tuples(st.just("attach"), places, st.integers(0, 1), st.sampled_from([PHOTO, CAT])),
    st.tuples(st.sampled_from(["delete", "pair_with_itself"]), places),
    st.tuples(st.just("tick"), st.sets(places), st.booleans()),
    st.tuples(st.just("pair_pictures"), st.sampled_from(PictureStyle)),
    st.just(("swap",)),
)


@seeded
@given(st.lists(steps, max_size=25))
def test_after_any_edits_what_is_counted_is_what_is_saved_and_dealt_and_all_can_be_undone(edits):
    document = Document()
    for name, *arguments in edits:
        getattr(document, name)(*arguments)
    theme, last = document.theme("Any"), document.state
    assert len(theme.pairs) == document.survey.count
    if len(theme.pairs) > 1:
        assert theme_file.read(theme_file.write(theme), "Any") == theme
    assert (f"has {theme.capacity} of" in " ".join(document.survey.summary())) == (
        theme.capacity < len(theme.pairs)
    )
    for _ in edits:
        document.undo()
    assert document.state == DocumentState()
    for _ in edits:
        document.redo()
    assert document.state == last


def test_a_new_edit_ends_what_could_be_redone():
    document = typed("perro = dog", "gato = cat")
    document.undo()
    document.type(1, 0, "casa = house", whole_line=True)
    document.redo()
    assert texts_of(document.theme("Any")) == (("perro", "dog"), ("casa", "house"))


def test_an_unticked_row_says_that_saving_deletes_it():
    document = typed("perro = dog")
    document.tick([0], False)
    assert remarks(document) == ["Not ticked: saving will delete this row"]


def test_merging_keeps_what_was_added_changed_and_deleted_on_both_sides():
    mine = Document()
    mine.start(typed("a = 1", "b = 2", "c = 3", "d = 4", "e = 5").state, saved=True)
    mine.type(0, 0, "my a")
    mine.delete(1)
    mine.type(4, 0, "f = 6", whole_line=True)
    mine.merge(typed("a = 1", "b = 2", "their c = 3", "e = 5", "f = 6", "g = 7").state)
    assert [pair.first.text for pair in pairs(mine)] == ["my a", "e", "f", "their c", "g"]
    assert (mine.left_out(replacing=True), mine.edited()) == (1, [(Pair.of("a", "1"), Pair.of("my a", "1"))])
    mine.undo()
    assert mine.left_out(replacing=True) == 3
