"""The sentences of play, whole, for both views."""

from collections.abc import Sequence

from memory_tk.model import Face, Refusal, Table

RULES = (
    "The cards lie face down, and each has one partner. Turn two over.",
    "If they belong together, they stay up. If not, they turn back.",
    "Find every pair in as few turns as you can.",
)
RULES_TOGETHER = "With several players, a match earns another turn, and the most pairs wins."
GIVE_UP = "Leave this game unfinished and start another?"
PAUSED = "The game is paused."
NOTHING_TO_PRACTISE = "There are no missed pairs to practise in {theme} yet, so this is a usual deal."
CLEAR_HISTORY = "Delete every stored game and record, for all players? This cannot be undone."


def full_stop(sentence: str) -> str:
    """End a sentence whose last word, a player's own, may bring its own mark."""
    return sentence if sentence.endswith(tuple(".!?…。！？")) else f"{sentence}."


def deal_name(number: int | None, replay: bool) -> str:
    if number is None:
        return "Practice"
    return f"Deal {number} (replay)" if replay else f"Deal {number}"


def flipped(position: int, face: Face) -> str:
    return f"Card {position + 1} is {face.name}."


def refused(refusal: Refusal, position: int, cards: int) -> str:
    if refusal is Refusal.MATCHED:
        return f"Card {position + 1} has already been matched. Pick another."
    if refusal is Refusal.SHOWING:
        return f"Card {position + 1} has already been picked. Pick a different one."
    return f"There is no card {position + 1}. Pick a number from 1 to {cards}."


def whose_turn(name: str) -> str:
    return f"It is {name}'s turn."


def let_everyone_look(name: str) -> str:
    return f"Everyone gets time to see these cards. Then it is {name}'s turn."


def passes(name: str) -> str:
    return f"{name} passes on purpose: turning two known cards gives nothing away."


def what_happened(table: Table) -> str:
    faces = table.latest_faces
    if table.holding:
        return full_stop(flipped(table.latest[0], faces[0])[:-1])
    if table.missed:
        return full_stop(f"No match: {faces[0].name} and {faces[1].name}")
    return full_stop(f"Match! {faces[0].pair.name}") if faces else ""


def scores(names: Sequence[str], table: Table) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, table.scores, strict=True))


def final_score(names: Sequence[str], table: Table) -> str:
    leaders = [name for name, score in zip(names, table.scores, strict=True) if score == max(table.scores)]
    if len(leaders) == 1:
        return f"Final score: {scores(names, table)}. {leaders[0]} wins!"
    return f"Final score: {scores(names, table)}. It is a tie between {', '.join(leaders[:-1])} and {leaders[-1]}!"


def too_small(theme: str, capacity: int, size: str, largest: str) -> str:
    return f"{theme} has {capacity} pairs to deal, too few for {size}. The largest board that it fills is {largest}."


def all_dealt(capacity: int) -> str:
    return f"This game has all {capacity} pairs instead."


def practising(count: int) -> str:
    if count == 1:
        return "Practice: this deal has the pair that you missed."
    return f"Practice: this deal has the {count} pairs that you missed most."
