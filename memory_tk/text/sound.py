"""The commands for sound, and its hints as a terminal words them."""

from memory_tk.base.language import tr
from memory_tk.base.words import whole_number
from memory_tk.controller.controller import Controller
from memory_tk.controller.sound import Hint
from memory_tk.game.settings import Choose, Sound


def choose(controller: Controller, level: str) -> str:
    """With no level named, sound goes on or off."""
    if level:
        controller.choices.choose(Choose.sound.read("speech" if level == "on" else level))
    else:
        controller.sound.toggle()
    return {
        Sound.OFF: tr("Sound is off."),
        Sound.EFFECTS: tr("Sound is on, without spoken words."),
        Sound.SPEECH: tr("Sound is on, with spoken words. For effects alone, type sound effects."),
    }[controller.settings.sound]


def listen(controller: Controller, number: str) -> str:
    if not controller.sound.is_on:
        return tr("Sound is off. Type sound to turn it on.")
    if controller.sound.listen_to((whole_number(number) or 0) - 1):
        return ""
    return tr("There is nothing to hear. Type l and the number of a card that is face up.")


def hint(controller: Controller) -> str:
    return {
        None: "",
        Hint.TURN_ON: tr("Some cards are sounds. To hear them, type sound."),
        Hint.LISTEN: tr("To hear a card without picking it, type l and its number."),
    }[controller.sound.take_hint()]
