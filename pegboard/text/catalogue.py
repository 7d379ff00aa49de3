"""Which words are spoken: the plain ones, or the British (box, lurch, his nob)."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib import resources

from pegboard import i18n


def use_words(british: bool) -> None:
    i18n.use_catalogue(_compiled("en_GB") if british else NullTranslations())


@cache
def _compiled(locale: str) -> GNUTranslations:
    file = resources.files("pegboard.text") / "catalogues" / f"{locale}.mo"
    return GNUTranslations(io.BytesIO(file.read_bytes()))
