from contextlib import closing

import pytest

from .release import unpack
from .tables import RemoteEngine


@pytest.fixture(scope="package")
def released(tmp_path_factory):
    with closing(RemoteEngine(unpack(tmp_path_factory.mktemp("release")))) as engine:
        yield engine
