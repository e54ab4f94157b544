"""The game's own sounds: a few soft notes each, like those of a wooden xylophone."""

import io
import math
import wave
from array import array
from enum import Enum
from typing import NamedTuple

_RATE = 16_000
_ATTACK = 0.006  # a note that began at once would click
_OVERTONE = 0.18
_C4, _E4, _G4, _C5, _E5, _G5, _C6 = 261.6, 329.6, 392.0, 523.3, 659.3, 784.0, 1046.5


class _Tune(NamedTuple):
    pitches: tuple[float, ...]  # in hertz
    step: float  # seconds from one note to the next
    ring: float  # seconds for which a note lasts
    peak: float  # of full scale


class Effect(Enum):
    """All but the win are short, because a card's word waits for them."""

    FLIP = _Tune((_C5,), step=0, ring=0.07, peak=0.14)
    MATCH = _Tune((_E5, _C6), step=0.08, ring=0.22, peak=0.22)
    MISS = _Tune((_G4, _E4), step=0.09, ring=0.16, peak=0.14)
    WIN = _Tune((_C4, _G4, _C5, _E5, _G5, _C6), step=0.11, ring=0.7, peak=0.25)


def as_wav(effect: Effect) -> bytes:
    pitches, step, ring, peak = effect.value
    gap, length = round(step * _RATE), round(ring * _RATE)
    mix = [0.0] * (gap * (len(pitches) - 1) + length)
    for number, pitch in enumerate(pitches):
        for at in range(length):
            mix[number * gap + at] += _note(pitch, at / _RATE, ring)
    scale = peak * 32_767 / max(map(abs, mix))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, _RATE, len(mix), "NONE", ""))
        sound.writeframes(array("h", [round(sample * scale) for sample in mix]))
    return file.getvalue()


def _note(pitch: float, seconds: float, ring: float) -> float:
    left, angle = 1 - seconds / ring, math.tau * pitch * seconds
    return min(1, seconds / _ATTACK) * left**2 * (math.sin(angle) + _OVERTONE * left**2 * math.sin(2 * angle))
