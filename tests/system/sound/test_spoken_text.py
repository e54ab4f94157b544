import random

import pytest

from memory_tk.system.sound.spoken_text import without_notes

WORDS = [
    "fork",
    "die Gabel",
    "s'il vous plaît",
    "well-known",
    "кошка",
    "ねこ",
    "बिल्ली",
    "Wie geht's?",
    "7 × 8",
]
NOTES = [
    "(noun)",
    "(f.)",
    "[verb]",
    "{pl}",
    "[ˈʃvɪmən]",
    "/kæt/",
    "(+ Dat.)",
    "(m/f)",
    "(of (old) ships)",
    "（する）",
]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("die Gabel, -n (f.)", "die Gabel"),
        ("das Haus, ¨-er", "das Haus"),
        ("der Lehrer, -", "der Lehrer"),
        ("bueno/a", "bueno"),
        ("der/die Angestellte", "der, die Angestellte"),
        ("I / you / we", "I, you, we"),
        ("to tell sb./sth.", "to tell sb., sth."),
        ("लड़का/लड़की", "लड़का, लड़की"),
        ("Ich ____ Durst.", "Ich … Durst."),
        ("～さん", "… さん"),
        ("ice cream /ˈaɪs kriːm/", "ice cream"),
        ("schwimmen ˈʃvɪmən", "schwimmen"),
        ("(humble) to be (animate), to exist", "to be, to exist"),
        ("colo(u)r", "color"),
        ("I have a/an apple", "I have a, an apple"),
        ("30 km/h (speed)", "30 km/h"),
    ],
)
def test_notes_are_left_out(text, said):
    assert without_notes(text) == said


@pytest.mark.parametrize(
    "text",
    [
        *("3/4", "1 / 2", "km/h", "kg/m³", "mol/L", "a/b", "24/12/2026", "5 €/kg", "1/2 + 1/4"),
        *(
            "(2 + 3) × 4",
            "(a + b)/(a - b)",
            "2(3x)",
            "(1 + sin x) × 2",
            "f(x)",
            "sin(x)",
            "Ca(OH)₂",
            "(3, -4)",
            "x, -y",
            "~5",
        ),
        *("Hello, world!", "Quoi ?", "T-shirt", "(unclosed", "(noun)", "[ˈʃvɪmən]", "____", "/", ":-)", ""),
    ],
)
def test_content_is_kept_and_so_is_a_text_that_is_only_a_note(text):
    assert without_notes(text) == text


@pytest.mark.parametrize("seed", range(5))
def test_a_word_is_said_alike_whatever_notes_surround_it(seed):
    chance = random.Random(seed)
    for _ in range(300):
        word = chance.choice(WORDS)
        before, after = (chance.sample(NOTES, chance.randrange(3)) for _ in range(2))
        assert without_notes(" ".join([*before, word, *after])) == word


@pytest.mark.parametrize("seed", range(5))
def test_arithmetic_is_never_changed(seed):
    chance = random.Random(seed)

    def expression(depth):
        if not depth or chance.random() < 0.2:
            return chance.choice(["2", "15", "0.5", "x", "y", "3x"])
        sign = chance.choice([" + ", " - ", " × ", "/", " / ", "+", "^"])
        return chance.choice(["({})", "[{}]", "{}"]).format(
            expression(depth - 1) + sign + expression(depth - 1)
        )

    for _ in range(300):
        text = expression(3)
        assert without_notes(text) == text


@pytest.mark.parametrize("seed", range(5))
def test_something_is_always_left_to_say_and_no_letter_is_made_up(seed):
    chance = random.Random(seed)
    for _ in range(2000):
        text = "".join(chance.choices("ab é猫3 ()[]{}//,-_~ˈ.", k=chance.randrange(1, 14)))
        said, letters = without_notes(text), iter(text)
        assert said == text or any(map(str.isalnum, said))
        assert all(letter in letters for letter in said if letter.isalnum())
