import pytest

from .simulation import skiff


@pytest.fixture
def skiff_game():
    with skiff.installed():
        yield
