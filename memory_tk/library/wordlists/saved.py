"""The plain file in which a theme is saved. Every later release must read it the same."""

from collections.abc import Iterable

from .records import Pair

PREAMBLE = "#separator:tab\n#html:false\n#columns:"


def write_text(pairs: Iterable[Pair]) -> str:
    """One word or pair on a line, below three lines that switch every guess off."""
    pairs = list(pairs)
    plain = all(front == back for front, back in pairs)
    lines = [PREAMBLE + ("Word" if plain else "Front\tBack")]
    lines += ["\t".join(map(_quoted, pair[:1] if plain else pair)) for pair in pairs]
    return "\n".join(lines) + "\n"


def _quoted(word: str) -> str:
    return '"' + word.replace('"', '""') + '"' if word.startswith(('"', "#")) else word
