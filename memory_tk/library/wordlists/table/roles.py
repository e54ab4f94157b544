"""What people call their columns."""

import re

from memory_tk.base.words import clean

FRONT, BACK, LANGUAGE = SIDES = ("front", "back", "language")
ASIDE, READING, VAGUE = "aside", "reading", "vague"

# A name of several words takes the first of these roles that any of its words has.
_NAMES = {
    ASIDE: """id guid no nr num # № index rank row tag tags deck notetype note notes comment
        comments example examples sentence gender article plural pos speech type category topic
        level lesson unit chapter week page frequency audio sound image picture hint date
        difficulty beispiel beispielsatz ejemplo exemplo exemple esempio пример 例句 例文 예문 词性 詞性
        品詞 품사 序号""",
    READING: """reading pronunciation phonetic ipa romaji romanization pinyin zhuyin furigana
        kana hiragana transliteration transcription aussprache pronunciación pronúncia
        prononciation транскрипция 音标 拼音 読み 발음""",
    BACK: """meaning meanings translation translations definition definitions back answer answers
        result solution capital gloss synonym antonym opposite bedeutung übersetzung antwort
        rückseite significado traducción definición respuesta traduction définition réponse verso
        traduzione tradução vertaling перевод значение переклад tłumaczenie znaczenie překlad anlam
        anlamı çeviri jelentés fordítás betydelse betydning översättning oversættelse merkitys
        käännös betekenis význam preklad prijevod traducere vertimas reikšmė tulkojums превод
        значення μετάφραση σημασία תרגום פירוש ترجمة المعنى arti nghĩa ความหมาย 中文释义 字義 訳
        significato 意味 意思 释义 翻译 뜻 의미""",
    LANGUAGE: """english spanish french german italian portuguese dutch danish swedish norwegian
        finnish icelandic polish czech slovak hungarian romanian bulgarian croatian serbian greek
        turkish russian ukrainian arabic hebrew persian farsi hindi urdu bengali tamil thai
        vietnamese indonesian malay tagalog chinese mandarin cantonese japanese korean latin welsh
        irish catalan swahili esperanto deutsch englisch französisch spanisch italienisch latein
        español inglés francés alemán français anglais espagnol allemand italiano inglese português
        inglês nederlands engels dansk svenska norsk engelsk engelska suomi polski angielski türkçe
        русский английский українська англійська немецкий anglicky angličtina česky čeština
        slovensky angol magyar englanti engleski hrvatski engleză română ingilizce almanca niemiecki
        anglų lietuvių angļu latviešu inggris duits frans tyska tedesco francese spagnolo russisch
        türkisch húngaro αγγλικά ελληνικά אנגלית עברית العربية الإنجليزية 日本語 英語 中文 英文 英语 한국어 영어 en
        de fr es pt nl ru ja zh""",
    FRONT: """word words term terms vocabulary vocab expression phrase front question questions
        prompt kanji hanzi headword lemma country state sum problem wort begriff vokabel frage
        vorderseite palabra término pregunta mot terme recto parola palavra woord слово słowo słówko
        slovo kelime szó hangul ord sana sõna žodis vārds riječ beseda cuvânt дума λέξη מילה كلمة
        kata từ คำศัพท์ 単語 单词 單字 單詞 단어""",
    VAGUE: "name number symbol element side column field text card item target language value description source",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_FILLERS = ("in", "of", "the", "part", "city", "a", "b")
# As in "translations_en" and "meaningDE".
_LANGUAGE_CODE = re.compile(r"(?:[_.-][a-zA-Z]{2,3}|(?<=[a-z])[A-Z]{2})$")


def role_of(name: str, *, loosely: bool = False) -> str | None:
    """What a column of this name holds: "English translation" is a BACK, and "dog" is None.

    Loosely, one known word is enough, which suits a row that is known to be a header.
    """
    name = clean(name[:60]).partition("(")[0]
    return _role(name, loosely) or _role(_LANGUAGE_CODE.sub("", name), loosely)


def _role(name: str, loosely: bool) -> str | None:
    words = re.split(r"[\s\d_.:/*-]+", re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", name).lower())
    roles = {_ROLES.get(word) for word in words if word and word not in _FILLERS}
    return None if None in roles and not loosely else next((role for role in _NAMES if role in roles), None)
