import pytest

from kraken_table_web import language


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    if language.current() != "en":
        language.speak("en")
