"""The table's rows, and their sentences for listening."""

from itertools import groupby

from memory_tk.base.language import tr
from memory_tk.game.record import Setup
from memory_tk.model import Table


def halves_of(table: Table) -> list[range]:
    cards = len(table.faces)
    return [range(cards // 2), range(cards // 2, cards)] if table.halves else [range(cards)]


def rows_of(table: Table, setup: Setup) -> list[range]:
    """Each half begins a row of its own."""
    across = setup.size.columns
    return [
        half[start : start + across] for half in halves_of(table) for start in range(0, len(half), across)
    ]


def spoken_rows(table: Table, setup: Setup) -> list[str]:
    lines = []
    for number, row in enumerate(rows_of(table, setup), 1):
        said = [tr("Row {number}.", number=number)]
        for hidden, run in groupby(row, lambda position: table.faces[position] is None):
            positions = list(run)
            if hidden and len(positions) > 1:
                said.append(tr("{first} to {last}: hidden.", first=positions[0] + 1, last=positions[-1] + 1))
            else:
                said += [_spoken(table, setup, position) for position in positions]
        lines.append(" ".join(said))
    return lines


def _spoken(table: Table, setup: Setup, position: int) -> str:
    face, owner, number = table.faces[position], table.owners[position], position + 1
    if face is None:
        return tr("{number}: hidden.", number=number)
    if owner is None and position in table.latest:
        return tr("{number}: {name}, picked.", number=number, name=face.name)
    if owner is None:
        return tr("{number}: {name}.", number=number, name=face.name)
    if setup.solo:
        return tr("{number}: {name}, matched.", number=number, name=face.name)
    player = setup.players[owner].label
    return tr("{number}: {name}, taken by {player}.", number=number, name=face.name, player=player)
