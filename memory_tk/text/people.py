"""Choosing who plays, and renaming, merging or removing a person."""

from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.base.words import fold, whole_number
from memory_tk.controller.controller import Controller
from memory_tk.controller.people import People, merging_question, removal_question
from memory_tk.game.players import Player, person
from memory_tk.game.settings import Choose

from .console import Console


def players_menu(controller: Controller, console: Console) -> None:
    people, known = controller.people.between_games(), controller.people.known()
    console.tell(
        "",
        tr("People:"),
        *(f"  {number}) {player.label}" for number, player in enumerate(known, 1)),
        tr("Type up to four names or numbers, with commas between: Ana,Ben or 1,bot:easy."),
        tr("The computer players are bot:easy, bot:medium, bot:hard and bot:expert."),
        tr("Type =1 to rename person 1 or join them with another, or -1 to remove them."),
    )

    def named(entry: str) -> str:
        number = whole_number(entry)
        if number is not None and 1 <= number <= len(known):
            return known[number - 1].name
        if found := people.find(entry):
            return found.name
        if number is not None:
            raise InputError(tr("Nobody has the number {number}. Pick one from the list.", number=number))
        return entry

    def take(answer: str) -> None:
        if answer.startswith("="):
            _rename(people, console, people.require(named(answer[1:])))
        elif answer.startswith("-"):
            _remove(people, console, people.require(named(answer[1:])))
        elif answer:
            controller.choices.choose(Choose.players.read(",".join(map(named, answer.split(",")))))

    current = Choose.players.spell(controller.settings.players)
    console.ask_until_usable(tr("Choose the players (Enter for {players}): ", players=current), take)


def _rename(people: People, console: Console, old: Player) -> None:
    question = tr("Type the new name (Enter for {name}): ", name=old.label)
    new = console.ask_until_usable(question, lambda answer: person(answer or old.name))
    other = people.find(new.name)
    is_free = not other or fold(other.name) == fold(old.name)
    if new != old and (is_free or (other and console.confirms(merging_question(old, other)))):
        people.rename(old, new.name)
        console.tell(tr("{old} is now called {new}.", old=old.label, new=new.label))


def _remove(people: People, console: Console, player: Player) -> None:
    if console.confirms(removal_question(player)):
        people.remove(player)
        console.tell(tr("{name} was removed.", name=player.label))
