"""Why a pick was refused."""

from memory_tk.base.language import tr
from memory_tk.game.players import Player
from memory_tk.model import Refusal, Table


def paused() -> str:
    return tr("The game is paused.")


def not_your_turn(player: Player) -> str:
    return tr("Please wait: {name} is playing.", name=player.label)


def let_everyone_look(following: Player) -> str:
    return tr("Everyone gets time to see these cards. {name} is next.", name=following.label)


def of_card(refusal: Refusal, position: int, table: Table) -> str:
    number = position + 1
    match refusal:
        case Refusal.MATCHED:
            return tr("Card {number} has already been matched. Pick another.", number=number)
        case Refusal.SHOWING:
            return tr("Card {number} has already been picked. Pick a different one.", number=number)
        case Refusal.SAME_HALF:
            return tr("Card {number} lies in the same half. Pick one from the other half.", number=number)
        case Refusal.NO_SUCH_CARD:
            return tr(
                "There is no card {number}. Pick a number from 1 to {last}.",
                number=number,
                last=len(table.faces),
            )
