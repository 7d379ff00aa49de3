"""British words for American ones."""

import re
from collections.abc import Iterable

_BRITISH = {
    "crib": "box",
    "cribs": "boxes",
    "skunk": "lurch",
    "skunks": "lurches",
    "skunked": "lurched",
    "nobs": "his nob",
}


def british(sentence: str, names: Iterable[str] = ()) -> str:
    """Our own sentence in British words. Players' names in it are left alone."""

    def swap(found: re.Match[str]) -> str:
        word = found["word"]
        if word is None:
            return found[0]
        other = _BRITISH[word.lower()]
        return other.upper() if word.isupper() else other.capitalize() if word.istitle() else other

    kept = "".join(rf"(?<!\w){re.escape(name)}(?!\w)|" for name in names)
    return re.sub(rf"{kept}\b(?P<word>(?i:{'|'.join(_BRITISH)}))\b", swap, sentence)
