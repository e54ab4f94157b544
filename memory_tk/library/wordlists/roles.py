"""What people call their columns."""

from memory_tk.base.words import clean

FRONT, BACK, LANGUAGE, ASIDE, VAGUE = "front", "back", "language", "aside", "vague"

# A name of several words takes the first of these roles that any of its words has.
_NAMES = {
    ASIDE: """id guid no nr num # № index rank row tag tags deck notetype note notes comment comments example
        examples sentence reading pronunciation ipa romaji pinyin furigana kana transliteration gender article
        plural pos speech type category topic level lesson unit chapter week page frequency audio sound image
        picture hint date source beispiel ejemplo exemple""",
    BACK: """meaning meanings translation translations definition definitions back answer answers result
        solution capital gloss synonym antonym opposite bedeutung übersetzung antwort rückseite significado
        traducción definición respuesta traduction définition réponse verso traduzione tradução vertaling
        перевод значение 意味""",
    LANGUAGE: """english spanish french german italian portuguese dutch danish swedish norwegian finnish
        icelandic polish czech slovak hungarian romanian bulgarian croatian serbian greek turkish russian
        ukrainian arabic hebrew persian farsi hindi urdu bengali tamil thai vietnamese indonesian malay
        tagalog chinese mandarin cantonese japanese korean latin welsh irish catalan swahili esperanto
        deutsch englisch französisch spanisch italienisch latein español inglés francés alemán français
        anglais espagnol allemand italiano inglese português inglês nederlands engels dansk svenska norsk
        engelsk engelska suomi polski angielski türkçe русский английский українська
        日本語 英語 中文 英文 英语 한국어 영어 en de fr es pt nl ru ja zh""",
    FRONT: """word words term terms vocabulary vocab expression phrase front question questions prompt kanji
        hanzi headword lemma country state sum problem wort begriff vokabel frage vorderseite palabra término
        pregunta mot terme recto parola palavra woord слово 単語""",
    VAGUE: "name number symbol element side column field text card item target language value description",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_FILLERS = ("in", "of", "the", "part", "city", "a", "b")
_PUNCTUATION = str.maketrans("_-.:/*", "      ")


def role_of(name: str) -> str | None:
    """What a column of this name holds: "English translation" is a BACK, and "dog" is None."""
    words = clean(name[:60]).lower().partition("(")[0].translate(_PUNCTUATION).split()
    words = [word for word in words if word not in _FILLERS and not word.isdigit()]
    roles = {_ROLES.get(word.rstrip("0123456789")) for word in words}
    return None if None in roles else next((role for role in _NAMES if role in roles), None)
