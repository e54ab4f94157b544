import errno

import pytest

from memory_tk.base import language
from memory_tk.controller.events import Change
from memory_tk.controller.game_controller import PauseReason
from memory_tk.controller.game_sounds import SoundHint
from memory_tk.controller.learn_sitting import BETWEEN_ROUNDS
from memory_tk.controller.pairs_game import COMPUTER_PACE
from memory_tk.game.settings import Fields, SoundLevel
from memory_tk.library import theme_index
from memory_tk.model import Pair, Side, Theme
from memory_tk.system.sound.cues import ProblemKind, SoundProblem
from tests.games import a_miss, dealt, finish, theme_of
from tests.support import pair_positions

TEXTS = [("perro", "dog"), ("gato", "cat"), ("vaca", "cow"), ("pato", "duck")]
PETS = theme_of("Pets", TEXTS)._replace(languages=("es", "en"))
CALLS = Theme(
    "Calls",
    tuple(Pair(Side(f"call of a {name}", sound=f"{name}.wav"), Side(name)) for _, name in TEXTS),
    languages=("en", "en"),
)


@pytest.fixture
def play(launch, speaker):
    return lambda theme=PETS, **choices: launch(theme, **{"sound": "speech", "size": "all", **choices})


def place(controller, name):
    return [face.name for face in dealt(controller)].index(name)


def pick(controller, *names):
    for name in names:
        controller.game.pick(place(controller, name))


def test_each_word_is_spoken_in_its_sides_language_after_the_effect(play, speaker):
    game = play()
    assert speaker.playing == []
    heard = []
    for name in ("perro", "cat", "cow", "vaca"):
        pick(game, name)
        heard.append(speaker.playing)
    assert heard == [
        ["FLIP", ("perro", "es")],
        ["MISS", ("cat", "en")],
        ["FLIP", ("cow", "en")],
        ["MATCH", ("vaca", "es")],
    ]


def test_the_win_waits_for_the_last_word(play, speaker):
    game = play()
    pick(game, *(name for pair in TEXTS for name in pair))
    assert speaker.playing == ["MATCH", ("duck", "en"), "WIN"]


def test_a_miss_turning_back_does_not_cut_off_its_word(play, speaker, clock):
    game = play(delay="0")
    pick(game, "perro", "cat")
    clock.advance(1)
    assert (game.game.table.latest, speaker.playing) == ((), ["MISS", ("cat", "en")])


def test_effects_have_own_sounds_but_no_words(play, speaker):
    game = play(CALLS, sound="effects")
    pick(game, "call of a dog")
    assert speaker.playing == ["FLIP", ("dog.wav",)]
    pick(game, "cat")
    assert speaker.playing == ["MISS"]


def test_a_picture_is_named_only_where_its_name_is_not_the_answer(play, speaker):
    animals = theme_index.load("Animals")._replace(languages=("de", "en"))
    game = play(animals)
    game.game.pick(0)
    assert speaker.playing == ["FLIP", (dealt(game)[0].name, "de")]

    game = play(animals, pictures="words")
    picture, word = sorted(pair_positions(dealt(game))[0], key=lambda at: dealt(game)[at].which)
    game.game.pick(picture)
    assert not game.sound.listen_to(picture)
    assert speaker.playing == ["FLIP"]
    game.game.pick(word)
    assert speaker.playing == ["MATCH", (dealt(game)[word].name, "de")]


def test_only_a_card_in_view_can_be_listened_to(play, speaker):
    game = play()
    pick(game, "gato")
    assert [at for at in range(-9, 10) if game.sound.listen_to(at)] == [place(game, "gato")]
    assert speaker.playing == [("gato", "es")]
    game.game.pause(PauseReason.PLAYER)
    assert not game.sound.listen_to(place(game, "gato"))
    assert speaker.playing == []


def test_listening_is_no_pick(play, speaker):
    game = play(CALLS, mode="open")
    assert game.sound.listen_to(place(game, "call of a cow"))
    assert (speaker.playing, game.game.activity.begun) == ([("cow.wav",)], False)


def test_learn_reads_new_pairs_and_the_right_answer(play, speaker):
    game = play(mode="learn")
    new = dict.fromkeys(face.pair.texts for face in game.game.table.faces)
    assert speaker.playing == [word for texts in new for word in zip(texts, ("es", "en"), strict=True)]
    game.game.go_on()
    assert speaker.playing == []
    (first, right), (_, wrong), *_ = new
    pick(game, first, wrong)
    assert speaker.playing == ["MISS", (first, "es"), (right, "en")]


def test_the_next_round_of_learn_waits_for_the_last_word(play, speaker, clock):
    game = play(theme_index.load("Spanish"), mode="learn")
    game.game.go_on()
    finish(game)
    last = list(speaker.playing)
    clock.advance(BETWEEN_ROUNDS)
    assert not game.game.table.finished
    assert (len(last), speaker.playing[:2]) == (2, last)


def test_going_on_after_a_sitting_lets_its_last_sounds_finish(play, speaker, clock):
    game = play(mode="learn")
    while not game.game.activity.is_over:
        game.game.go_on()
        finish(game)
        clock.advance(BETWEEN_ROUNDS)
    game.play_again()
    assert "WIN" in speaker.playing


def test_a_computers_flips_are_heard_at_its_own_pace(play, speaker, clock):
    game = play(players="Ana,bot:expert", delay="0")
    pick(game, "perro", "cat")
    clock.advance(COMPUTER_PACE + 0.1)
    assert speaker.playing[1][0] == game.game.table.latest_faces[0].name


def test_a_computers_flips_that_come_all_at_once_leave_the_persons_word_alone(play, speaker, clock):
    game = play(players="Ana,bot:expert", delay="0")
    while not game.game.activity.is_over:
        if not game.game.activity.player.level and game.game.table.pairs_left > 1:
            for position in a_miss(dealt(game), game.game.table):
                game.game.pick(position)
            own = list(speaker.playing)
        clock.pending.pop(min(clock.pending))[1]()  # as plain lines do: without waiting
    assert speaker.playing == [*own, "WIN"]


def test_a_resumed_game_has_its_languages_but_loads_no_theme_while_sound_is_off(launch, speaker, monkeypatch):
    first = launch(theme_index.load("Spanish"))
    first.game.pick(0)
    first.close()
    loaded, load = [], theme_index.load
    monkeypatch.setattr(theme_index, "load", lambda name: loaded.append(name) or load(name))
    game = launch(None, resume=True)
    assert loaded == []
    game.sound.toggle()
    game.sound.listen_to(0)
    face = dealt(game)[0]
    assert speaker.playing == [(face.name, ("es", "en")[face.which])]


def test_languages_follow_an_edit_of_the_theme_even_one_that_swaps_its_sides(play, speaker):
    game = play(PETS._replace(languages=("", "")))
    pick(game, "perro")
    game.preferences.choose(
        theme=theme_of("Pets", [pair[::-1] for pair in TEXTS])._replace(languages=("en", "es"))
    )
    pick(game, "gato")
    assert speaker.playing == ["MISS", ("gato", "es")]


def test_words_with_no_language_are_not_spoken_and_that_is_explained_once(play, speaker):
    game = play(PETS._replace(languages=("", "en")))
    pick(game, "perro", "gato")
    assert speaker.playing == ["MISS"]
    (notice,) = game.events.take_notices()
    assert "language in the theme editor" in notice


def photos(name, *, sound="", partner=None):
    sides = [
        Side(text, f"/{text}.png", sound and f"/{text}{sound}", captioned=True) for text in ("Oma", "Opa")
    ]
    return Theme(name, tuple(Pair(side, partner(side) if partner else side) for side in sides))


@pytest.mark.parametrize(
    "theme",
    [
        photos("Twins"),
        photos("With words", partner=lambda side: Side(f"{side.text} Meier")),
        theme_of("Names", [("Oma", "Oma"), ("Opa", "Opa")]),
    ],
)
def test_names_are_spoken_in_the_games_language_unless_another_is_chosen(play, speaker, theme):
    def languages(game):
        return {speaker.playing[0][1] for at in range(4) if game.sound.listen_to(at)}

    game = play(theme, mode="open")
    assert languages(game) == {"en"}
    language.use("de")
    assert languages(game) == {"de"}
    assert game.events.take_notices() == []
    assert languages(play(theme._replace(languages=("fr", "fr")), mode="open")) == {"fr"}


def test_a_two_sided_list_with_no_language_is_not_spoken(play, speaker):
    game = play(theme_of("Pets", [*TEXTS, ("taxi", "taxi")]))
    for name, effect in (("perro", "FLIP"), ("dog", "MATCH"), ("taxi", "FLIP")):
        pick(game, name)
        assert speaker.playing == [effect]


def test_a_resumed_game_whose_theme_is_gone_is_not_given_the_games_language(launch, play, speaker):
    first = play(theme_of("Tiere", [("Hund", "Hund"), ("Kuh", "Kuh")])._replace(languages=("de", "de")))
    first.game.pick(0)
    first.close()
    launch(None, resume=True, sound="speech").sound.listen_to(0)
    assert speaker.playing == []


@pytest.mark.parametrize(
    ("problem", "remedy"),
    [
        (SoundProblem(ProblemKind.PLAYER), "No sound could be played"),
        (SoundProblem(ProblemKind.RECORDING), "WAV"),
        (SoundProblem(ProblemKind.FORMAT, "ffmpeg"), "install ffmpeg"),
        (SoundProblem(ProblemKind.FORMAT), "Convert the file"),
        (SoundProblem(ProblemKind.VOICES), "To hear the words"),
        (SoundProblem(ProblemKind.VOICE, "es"), "no voice"),
        (SoundProblem(ProblemKind.LETTERS, "ja"), "letters"),
    ],
)
def test_each_trouble_is_explained_once(play, speaker, problem, remedy):
    game = play()
    for name in ("perro", "dog"):
        speaker.problems.append(problem)
        pick(game, name)
    (notice,) = game.events.take_notices()
    assert remedy in notice


def test_the_window_hears_of_trouble_at_once_and_no_timer_runs_afterwards(play, speaker, clock):
    game, changes = play(sound="off", ticks=True), []
    game.sound.toggle()
    game.events.listen(changes.append)
    speaker.busy = True
    clock.advance(3)
    speaker.problems, speaker.busy = [SoundProblem(ProblemKind.PLAYER)], False
    clock.advance(1)
    assert (changes, clock.pending) == ([Change.NOTICE], {})


def test_turning_sound_on_chimes_and_turning_it_off_silences(play, speaker):
    game = play(sound="off")
    game.sound.toggle()
    assert (game.settings.sound, speaker.playing) == (SoundLevel.SPEECH, ["MATCH"])
    game.sound.toggle()
    pick(game, "gato")
    assert not game.sound.listen_to(place(game, "gato"))
    assert speaker.playing == []
    game.close()
    assert speaker.closed


def test_hints_are_for_cards_that_are_only_sounds_and_come_once(play):
    assert play(sound="off", mode="open").sound.take_hint() is None
    assert play(CALLS).sound.take_hint() is None
    game = play(CALLS, sound="off", mode="open")
    assert [game.sound.take_hint(), game.sound.take_hint()] == [SoundHint.TURN_ON, None]
    game.preferences.choose(Fields.sound(SoundLevel.EFFECTS))
    assert [game.sound.take_hint(), game.sound.take_hint()] == [SoundHint.LISTEN, None]


def test_photos_with_voices_get_the_hint_once_for_each_theme_and_sound_stays_off(play):
    family, friends = photos("Family", sound=".m4a"), photos("Friends", sound=".opus")
    game, hints = play(family, sound="off"), []
    for theme in (family, family, photos("Silent"), friends, family):
        game.play(theme=theme)
        hints.append(game.sound.take_hint())
    assert hints == [SoundHint.TURN_ON, None, None, SoundHint.TURN_ON, None]
    assert not game.sound.is_on


def test_the_game_plays_on_if_sound_cannot_start(launch, monkeypatch):
    def full(**_):
        raise OSError(errno.ENOSPC, "No space left")

    monkeypatch.setattr("tempfile.TemporaryDirectory", full)
    game = launch(PETS, sound="speech", size="all")
    finish(game)
    (notice,) = game.events.take_notices()
    assert "No space left" in notice
