"""The settings in force, and the theme of the next game."""

from memory_tk.base import language
from memory_tk.base.errors import InputError
from memory_tk.base.language import tr
from memory_tk.game.languages import best_for
from memory_tk.game.settings import Choose, Chosen, Settings
from memory_tk.game.sizes import Size
from memory_tk.history.store import Store
from memory_tk.library import bundled_words, catalog
from memory_tk.model import Theme
from memory_tk.system import languages

from .news import Change, News


def speak(settings: Settings) -> None:
    """Take up the chosen language, or else the system's."""
    language.use(settings.language or best_for(languages.preferred()) or language.ENGLISH)


class Choices:
    def __init__(self, store: Store, news: News, settings: Settings, theme: Theme | None) -> None:
        self.settings = settings
        self._store, self._news = store, news
        self._theme = theme
        self._usual_size: Size | None = None  # set while another size holds for the current theme alone

    def load_theme(self) -> Theme:
        """The theme of the next game. If it has gone or is broken, the default takes its place, with a notice."""
        try:
            self._theme = self.theme_called(self.settings.theme)
        except InputError as error:
            self._theme = catalog.load(Settings().theme)
            self._news.note(
                str(error), tr("{theme} is used instead.", theme=bundled_words.theme_name(self._theme.name))
            )
        self.assume(Choose.theme(self._theme.name))
        return self._theme

    def theme_called(self, name: str) -> Theme:
        if self._theme and self._theme.name == name:
            return self._theme
        return catalog.require_playable(catalog.load(name))

    def choose(self, *chosen: Chosen, theme: Theme | None = None) -> None:
        """Change and remember settings. Those that describe a game count from the next one."""
        if theme:
            self._theme = catalog.require_playable(theme)
            chosen = (*chosen, Choose.theme(theme.name))
        self.assume(*chosen)
        if any(choice is Choose.language for choice, _ in chosen):
            speak(self.settings)
        self._store.remember({choice.name: choice.spell(value) for choice, value in chosen})
        self._news.tell(Change.SETTINGS)

    def assume(self, *chosen: Chosen, theme: Theme | None = None) -> None:
        """Change settings for this run alone."""
        self._theme = theme or self._theme
        settings = self.settings.changed(*chosen)
        if any(choice is Choose.size for choice, _ in chosen):
            self._usual_size = None
        elif self._usual_size and settings.theme != self.settings.theme:
            settings, self._usual_size = settings._replace(size=self._usual_size), None
        self.settings = settings

    def size_for_this_theme(self, size: Size) -> None:
        """After a short list that was dealt whole, nobody wants all hundred cards of the next theme."""
        self._usual_size = self.usual_size
        self.settings = self.settings._replace(size=size)

    @property
    def usual_size(self) -> Size:
        return self._usual_size or self.settings.size
