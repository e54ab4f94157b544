"""What is said about how a file was read."""

from typing import NamedTuple

from .errors import Override


class Note(NamedTuple):
    text: str  # whole sentences
    override: Override | None = None
    suggestion: str = ""  # a likely value for the override
    doubt: bool = False  # the reading may be wrong, so the person should look
