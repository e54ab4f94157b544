"""Invisible marks that tell Pango what it cannot know: a text's direction, and where some scripts may wrap."""

import re
import unicodedata

_LEFT_TO_RIGHT, _MAY_BREAK = "\N{LEFT-TO-RIGHT MARK}", "\N{ZERO WIDTH SPACE}"
_LONG_RUN = re.compile(r"\S{13,}")  # a shorter one is likely to be a single word
# These scripts have no spaces, and Pango has a dictionary for Thai alone. So a line may end before a syllable.
_SYLLABLE = re.compile(
    r"""(?<=.)(?:
    # Lao: a vowel that is written first, or a consonant with a vowel or tone, unless it ends a cluster
      (?<![\u0ec0-\u0ec4]) (?=[\u0ec0-\u0ec4])
    | (?<![\u0ec0-\u0ec4\u0eab]) (?=[\u0e81-\u0ea5\u0eaa-\u0eae\u0edc\u0edd][\u0eb0-\u0ebd\u0ec8-\u0ecd])
    # Khmer: a consonant, any that hang below it, and a vowel
    | (?<!\u17d2) (?=[\u1780-\u17a2](?:\u17d2.)*[\u17c9\u17ca]?[\u17b6-\u17c8])
    # Myanmar: a consonant that is neither stacked nor closes a syllable
    | (?<!\u1039) (?=[\u1000-\u1021](?!\u1037?[\u1039\u103a]))
    )""",
    re.VERBOSE,
)


def hinted(text: str) -> str:
    text = _LONG_RUN.sub(lambda run: _SYLLABLE.sub(_MAY_BREAK, run[0]), text)
    return "\n".join(map(_directed, text.split("\n")))


def _directed(paragraph: str) -> str:
    """Pango goes by the first letter, but an English sentence may begin with a Hebrew name."""
    kinds = [unicodedata.bidirectional(letter) for letter in paragraph]
    mostly_leftward = kinds.count("R") + kinds.count("AL") >= kinds.count("L")
    return paragraph if mostly_leftward else _LEFT_TO_RIGHT + paragraph
