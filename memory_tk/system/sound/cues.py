"""What a `Speaker` can be asked to play, and what can go wrong. Unlike `speaker`, it is quick to import."""

from enum import Enum, auto
from typing import NamedTuple

_C4, _E4, _G4, _C5, _E5, _G5, _C6 = 261.6, 329.6, 392.0, 523.3, 659.3, 784.0, 1046.5


class _Tune(NamedTuple):
    """The notes of a sound effect."""

    pitches: tuple[float, ...]  # in hertz
    step: float  # seconds from one note to the next
    ring: float  # seconds for which a note lasts
    peak: float  # of full scale


class Effect(Enum):
    """One of the game's own sounds. All but the win are short, because a card's word waits for them."""

    STEP = _Tune((_G5,), step=0, ring=0.04, peak=0.1)  # of a switch's mark
    FLIP = _Tune((_C5,), step=0, ring=0.07, peak=0.14)
    MATCH = _Tune((_E5, _C6), step=0.08, ring=0.22, peak=0.22)
    MISS = _Tune((_G4, _E4), step=0.09, ring=0.16, peak=0.14)
    WIN = _Tune((_C4, _G4, _C5, _E5, _G5, _C6), step=0.11, ring=0.7, peak=0.25)


class Recording(NamedTuple):
    """A sound file to play."""

    path: str


class Word(NamedTuple):
    """A text to speak."""

    text: str
    language: str


Cue = Effect | Recording | Word


class ProblemKind(Enum):
    """What was missing when something could not be heard."""

    PLAYER = auto()
    FORMAT = auto()  # no player is made for a card's file; with the package that has one, if any
    RECORDING = auto()  # a card's file is gone, or its players failed
    VOICES = auto()
    VOICE = auto()  # for this language
    LETTERS = auto()  # this language's voice cannot read a word's script
    BUG = auto()  # a bug of ours, with its sentence


class SoundProblem(NamedTuple):
    """Why something could not be heard."""

    kind: ProblemKind
    subject: str = ""
