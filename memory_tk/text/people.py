"""Choosing who plays, and renaming, merging or removing a person."""

from memory_tk.base.language import tr
from memory_tk.base.words import fold, whole_number
from memory_tk.controller.controller import Controller
from memory_tk.controller.people import People, merging_question, removal_question
from memory_tk.game.players import Player, person
from memory_tk.game.settings import Choose

from . import console


def players_menu(controller: Controller) -> None:
    people, known = controller.people, controller.people.known()
    for number, player in enumerate(known, 1):
        print(f"  {number}) {player.label}")
    print(tr("Type one to four names or numbers with commas between, such as Ana,Ben or 1,bot:easy."))
    print(tr("The computer players are bot:easy, bot:medium, bot:hard and bot:expert."))
    print(tr("To rename a person, or to join two, type = and the name. To remove one, type - and the name."))

    def named(entry: str) -> str:
        number = whole_number(entry) or 0
        return known[number - 1].name if 1 <= number <= len(known) else entry

    def take(answer: str) -> None:
        if answer.startswith("="):
            _rename(people, people.require(named(answer[1:])))
        elif answer.startswith("-"):
            player = people.require(named(answer[1:]))
            if _agrees(removal_question(player)):
                people.remove(player)
        elif answer:
            controller.choices.choose(Choose.players.read(",".join(map(named, answer.split(",")))))

    current = Choose.players.spell(controller.settings.players)
    console.ask_until_usable(tr("Choose the players (Enter for {players}): ", players=current), take)


def _rename(people: People, old: Player) -> None:
    question = tr("The new name (Enter for {name}): ", name=old.label)
    new = console.ask_until_usable(question, lambda answer: person(answer or old.name))
    other = people.find(new.name)
    if not other or fold(other.name) == fold(old.name) or _agrees(merging_question(old, other)):
        people.rename(old, new.name)


def _agrees(question: str) -> bool:
    return console.agrees(f"{question} {tr('(y/N): ')}", "n")
