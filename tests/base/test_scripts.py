import pytest

from memory_tk.base.scripts import needs_shaping


@pytest.mark.parametrize(
    "text",
    [
        *("किताब", "कमल", "বই", "ਘਰ", "ઘર", "ଘର", "பூனை", "ఇల్లు", "ಮನೆ", "വീട്", "ශ්‍රී"),
        *("ที่", "\u0e34", "ນ້ຳ", "ខ្មែរ", "မြန်မာ", "བོད", "שלום", "بيت", "ދިވެހި"),
        *("ọ\u0300rẹ\u0301", "a\u0328\u0301", "Card 3 is ที."),
    ],
)
def test_these_need_shaping(text):
    assert needs_shaping(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "robin", "Straße 1º", "tiếng Việt", "йод", "за\u0301мок", "ᾠδή", "ձուկ", "თევზი", "ውሃ"),
        *("人々。", "がっこう", "ｶﾞ", "한국어", "❤\ufe0f", "1\ufe0f\u20e3", "♪ × …"),
    ],
)
def test_these_can_be_drawn_letter_by_letter(text):
    assert not needs_shaping(text)
