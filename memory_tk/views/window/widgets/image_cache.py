"""The cache in which decoded, scaled and shaped images are kept."""

from typing import Generic, NamedTuple, TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class ImageRequest(NamedTuple):
    """A picture at one size, on one background."""

    picture: str
    width: int
    height: int
    background: str
    turns: int = 0  # quarters, to the right


class ImageCache(Generic[_K, _V]):
    """A cache that forgets what was used longest ago, to stay within a total cost."""

    def __init__(self, most: int) -> None:
        self._room = most
        self._kept: dict[_K, tuple[_V, int]] = {}

    def __contains__(self, key: _K) -> bool:
        return key in self._kept

    def use(self, key: _K) -> _V:
        self._kept[key] = self._kept.pop(key)
        return self._kept[key][0]

    def keep(self, key: _K, value: _V, cost: int) -> None:
        self._room -= cost
        while self._room < 0 and self._kept:
            self._room += self._kept.pop(next(iter(self._kept)))[1]
        self._kept[key] = value, cost
