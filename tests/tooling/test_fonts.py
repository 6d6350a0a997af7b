import unicodedata

import pytest

from tests.web.catalogues import TRANSLATIONS, forms, messages
from tooling.fonts import LATIN, LATIN_EXTENDED


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_the_fonts_are_cut_with_every_latin_letter_of_a_language(code):
    used = {it for message in messages(code).values() for it in "".join(forms(message.string))}
    kept = {chr(it) for first, last in LATIN + LATIN_EXTENDED for it in range(first, last + 1)}
    assert not {it for it in used - kept if unicodedata.name(it, "").startswith("LATIN")}
