"""How surprising a word is in a language, in bits. The less surprising reading of a file is the likelier."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple


class Alphabet(NamedTuple):
    letters: str  # the commonest first
    unlikely: str = "(?!)"  # a pattern for what the language hardly ever writes


ALPHABETS = {
    "en": Alphabet("etaoinsrhldcumfpgwybvkxjqzé"),
    "fr": Alphabet(
        "eairntsouélcmpdgbvhfèqyxjêçâôîàûzœïkùëw",
        r"[èêâîôûç]\b|\b[èïë]|[èêâôû][aeiouyéè]|ç[^aou]|à\w|(?<!o)ù|(?<![aeiou])[ëï]|[aio][èêâ]k",
    ),
    "de": Alphabet("enirstahludgcmobfkwzpüäövßjyxq", r"\bß|[^aeiouäöü]ß"),
    "es": Alphabet("aeorinlstcdumpbgvhfóíázjñéqyúxükw", r"\bñ|ñ(?![aeiouáéíóú])|[^aeiou]ñ|(?<!g)ü"),
    "pt": Alphabet("aeorisntcmdulpvgbhfãçqáéízjóêxõúâôàkwy", r"ç[^aouãõáú]|ç\b|ã[^oes]|õ(?!e)|à[^sq]|\bã"),
    "it": Alphabet("aeiortnlcsumpdgvbfzhqàèùòìé", r"[àèùòìé]\w"),
    "ca": Alphabet("earsintlocumdpgbvfóqxèhíéàjòçúïüyz", r"(?<![aeiou])ï|\bè[aeiou]|è[aeou]"),
    "nl": Alphabet("enartiosldgkmuvbhpwjzcfëéyïxèq", r"(?<![aeiou])[ëï]"),
    "da": Alphabet("erntsaildogkmvfubpøhæåjycéwzx", r"[æøå][aiouyæøå]|[aeiouy][æø]|æ\b"),
    "sv": Alphabet("aertnslikodgmävpöuåfbhyjcxéwz"),
    "fi": Alphabet("aitneskloäumrvphyjödgbfšž"),
    "et": Alphabet("aeistulknrmodvpghäõjbüöfšž"),
    "is": Alphabet(
        "arniuselktgðmfóávhíojbdæúöþypýéx",
        r"\bð|(?<![aeiouyáéíóúýæörgf])ð|þ(?![aeiouyáéíóúýæörjv])|[aeiou]þ|ý\b",
    ),
    "pl": Alphabet("aieoznrwkcsytpdmłuljbćgęąhżóśfńź", r"[ćńśź][aeiouyąęó]|\b[ąęń]|[ąę][aeiouymnr]"),
    "cs": Alphabet("oeantkvlsirdpíumcázhřěbjýčyšžéůúťňfgďó", r"\b[ěůý]|(?<![bdfmnptv])ě|ř[yý]"),
    "sk": Alphabet("aoeinrvktsldmpuáchíjbčýzyšťžúľéôňgfäďóĺŕ"),
    "hu": Alphabet("eatlsknrozáiégmbyvdóhöjpőfuücíúű"),
    "hr": Alphabet("aioenrjtskuvlpdmcgbzčšžćhđf"),
    "ro": Alphabet("aeirutnclăospmdşţbgvfâzîhjx", r"\b[ăâ]|â\b|\Bî"),
    "tr": Alphabet("aeklirnmıtsuydobüşzçgphcğvöfjâî", r"\bğ|[^aeıioöuü]ğ|[aeiou]ı|ı[aeiou]"),
    "lt": Alphabet("aisterunkolmpvėdgšjybžūąųįčęzcfh", r"\b[ęų]|č[^i]"),
    "lv": Alphabet("asietrunlākmpodvīējzbgcšūņļķžčģfh", r"[āēīū][aeouāēīū]"),
    "ru": Alphabet("оаеинтрслквпмдуяыьбгзчйжшхцющэфёъ", r"\b[ьыъй]|[аеиоуыэюя][ьыъ]|[^аеиоуыэюя]й|ъ\b"),
    "uk": Alphabet("аоинірвтекслудпмязьбгчйхцжшюїщєфґ", r"\b[ьи]|[аеиіоуюя]ь"),
    "bg": Alphabet("аеоинтрслквдпмъзябугчцжшхйщфюь", r"\b[ьъ]|ъ\b"),
    "sr": Alphabet("аиоенрстквјулдпмбгзцчшњжћљхђфџѓќѕ"),
    "el": Alphabet(
        "αοιτρενκςλμσπάίόυέηγήδύωχφθβώζξψϊΐϋΰ",
        r"ς\w|σ\b|[άέήίόύώ].*[άέήίόύώ]|[βγδζθκλμπτφχ]\b",
    ),
    "he": Alphabet("יוהמרתלנבאשקפחדכעסםגןצטזףךץ", r"[ךםןףץ]\w|[כמנ]\b"),
    "ar": Alphabet("المرينوبةتدسعقفحكجهشطصأخزضغىثءإئذظآؤ", r"[ةى]\w|\b[ةىءئؤ]"),
    "fa": Alphabet("ايردنمهوبتسکلشزگفخقپعجحچآصطغضذظثژ"),
}
# Where the common letters lie in each language's own standard, and their bits. Any other letter is rare.
IDEOGRAPHS: dict[str, tuple[str, dict[int, float]]] = {
    "zh": ("gb2312", {0xA1: 10, 0xA2: 15, 0xA3: 10, 0xA6: 14, 0xA8: 11, 0xA9: 16, 0xB0: 11.5, 0xD8: 17}),
    "zh_TW": ("big5", {0xA1: 10, 0xA2: 14, 0xA3: 10, 0xB8: 12, 0xC7: 18}),
    "ja": ("shift_jis", {0x81: 10, 0x82: 7.5, 0x84: 16, 0x88: 11.5, 0x99: 18, 0xA0: 11, 0xE0: 18}),
    "ko": ("euc_kr", {0xA1: 11, 0xA2: 16}),
}

_RARE = 22
_VOWELS = "aeiouyæøœıаеиоуыэюяъієαεηιουω"
_PUNCTUATION = "‘’‚“”„–—…«»¿¡°€£×÷•·´\xa0،؛؟"


def surprise(word: str, language: str) -> float:
    if language in IDEOGRAPHS:
        return sum(_ideograph_bits(letter, language) for letter in word)
    small = word.replace("İ", "i").lower()
    bits = sum(_letter_bits(letter, language) for letter in small)
    return bits + 7 * len(re.findall(ALPHABETS[language].unlikely, small)) + _shape_bits(word)


@cache
def _letter_bits(letter: str, language: str) -> float:
    rank = ALPHABETS[language].letters.find(letter)
    if rank >= 0:
        return 3.3 + 0.16 * rank
    if letter.isascii() or unicodedata.combining(letter):
        return 9
    return 8 if letter in _PUNCTUATION else 17


def _ideograph_bits(letter: str, language: str) -> float:
    if letter.isascii():
        return 7
    codec, areas = IDEOGRAPHS[language]
    code = letter.encode(codec, "ignore")
    if not 0 < len(code) <= 2:
        return _RARE
    if "가" <= letter <= "힣":
        return 8 + sum(_jamo_bits(part) for part in unicodedata.normalize("NFD", letter))
    return next((bits for start, bits in reversed(areas.items()) if code[0] >= start), _RARE)


def _jamo_bits(part: str) -> float:
    """Every Korean syllable is also a common Chinese letter in GBK, so how usual its parts are must tell."""
    sound = unicodedata.name(part).split()
    if sound[1] == "JONGSEONG":
        return 1 if sound[2] in ("KIYEOK", "NIEUN", "RIEUL", "MIEUM", "PIEUP", "IEUNG") else 6
    is_rare = sound[2].startswith(("SSANG", "W", "OE", "YA", "YO", "YU", "YI", "KHI")) or sound[2] == "YE"
    return 2.5 if is_rare else 0


def _shape_bits(word: str) -> float:
    """What no alphabet does: capitals and signs inside a word, two scripts in it, or long runs of one kind."""
    shape = "".join(map(_kind, word))
    bits = 8 * len(re.findall(r"(?=[cv][CV]|[CV][CV][cv]|\w![\w!]|!!\w)", shape))
    bits += 2 * len(re.findall(r"(?i)(?=ccc|vvv)|^c+$", shape)) + len(re.findall("^[CV]|[CV][CV]", shape))
    scripts = {letter < "\u0370" for letter in word if letter.isalpha()}
    return bits + 10 * (len(scripts) > 1)


@cache
def _kind(letter: str) -> str:
    """A consonant or vowel (in capitals if it is one), a letter that is neither, a sign or a joining mark."""
    if not letter.isalpha():
        return "-" if letter.isascii() or letter in "’´–—·\xa0" or unicodedata.combining(letter) else "!"
    if letter.upper() == letter.lower():
        return "x"
    kind = "v" if unicodedata.normalize("NFD", letter.lower())[0] in _VOWELS else "c"
    return kind.upper() if letter.isupper() else kind
