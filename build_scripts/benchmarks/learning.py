"""How long Learn takes to deal its next round of a very long list."""

import time
from collections.abc import Iterator
from contextlib import closing
from random import Random
from statistics import median

from memory_tk.controller import timing
from memory_tk.controller.tutor import Tutor
from memory_tk.game.learning import Standing
from memory_tk.game.players import unnamed
from memory_tk.game.record import Flip
from memory_tk.history.store import Store
from memory_tk.model import Pair, Theme

from .stage import Stage
from .table import Row

_PAIRS, _NEW_A_DAY, _LIMIT_MS = 100_000, 60, 100


def learning(stage: Stage) -> Iterator[Row]:
    theme = Theme("Long", tuple(Pair.of(f"word {number}", f"meaning {number}") for number in range(_PAIRS)))
    random, today = Random(1), timing.today()
    year = {
        pair.texts: Standing(
            random.randrange(8), today - random.randint(1, 60), today + random.randint(-20, 60), 1
        )
        for pair in theme.pairs[: 365 * _NEW_A_DAY]
    }
    with closing(Store(str(stage.scratch / "learning"))) as store:
        store.save(Tutor(store, theme, unnamed()).next_round()[0], year)
        tutor, times = Tutor(store, theme, unnamed()), []
        for _ in range(stage.runs):
            start = time.perf_counter()
            if not tutor.course.left_today:
                tutor.course.go_on()
            record = tutor.next_round()[0]
            times.append(1000 * (time.perf_counter() - start))
            deal = record.setup.deal
            for face in deal[: len(deal) // 2]:
                record.flips += [Flip(deal.index(card), 0) for card in face.pair.faces]
                tutor.mark(record)
    measure = f"Next round of Learn, {_PAIRS:,} pairs, {len(year):,} of them met"
    yield Row(measure, f"{median(times):.1f} ms", "", "", f"{_LIMIT_MS} ms", max(times) <= _LIMIT_MS)
