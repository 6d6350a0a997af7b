import pytest

from tests.web.linking.air import Air


@pytest.fixture
def air():
    return Air()
