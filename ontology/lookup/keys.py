"""The key under which a name is filed, so that its spellings meet."""

import hashlib
import re
import unicodedata

# A longer key keeps its start, and ends in a hash.
KEY_LENGTH = 30
_GREEK = {
    code: unicodedata.name(chr(code)).split()[-1].lower().replace("lamda", "lambda")
    for code in range(ord("\N{GREEK SMALL LETTER ALPHA}"), ord("\N{GREEK SMALL LETTER OMEGA}") + 1)
}
_PLAIN = (
    _GREEK
    | dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
    | dict.fromkeys([0x2018, 0x2019, 0x2032], "'")
    | {0x2192: "->", 0xB1: "+-", ord("["): "(", ord("]"): ")", ord('"'): "''"}
    | dict.fromkeys([*range(0x300, 0x370), 0xAD, 0x200B, 0xFEFF], "")
)
_MARKUP = re.compile(r"</?(?:i|em|b|sub|sup|small|smallsup|smallsub)>")
# Phenyl acetate is not phenylacetate, nor diethyl ether's space an accident.
_ESTER_SPACE = re.compile(r"(?<=yl) (?=\S+(?:ate|ite)\b)")
# Hyphens count only in signs, as in (-) and (2-), and between digits.
_SEPARATOR = re.compile(r"\s|(?<!\d)-(?![)>])|-(?![\d)>])")


def name_key(name: str) -> str:
    """Letter case, accents, Greek letters, markup, and most hyphens and spaces do not count."""
    text = unicodedata.normalize("NFKD", _MARKUP.sub("", name)).casefold().translate(_PLAIN)
    text = " ".join(text.replace("sulph", "sulf").replace("+/-", "+-").split())
    text = _SEPARATOR.sub("", _ESTER_SPACE.sub("_", text))
    text = re.sub(r"^(hmdb:)?hmdb(\d{5})$", r"\1hmdb00\2", text)
    encoded = text.encode(errors="replace")
    if len(text) > KEY_LENGTH:
        return encoded.decode()[: KEY_LENGTH - 9] + "#" + hashlib.sha256(encoded).hexdigest()[:10]
    return encoded.decode()
