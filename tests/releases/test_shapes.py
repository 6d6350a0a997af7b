"""fixtures/protocol-N.json pins what protocol N added to the messages and views.

A released file never changes. What a newer protocol adds goes in its own file, and must not be
written in a game of an older one.
"""

import json
import re
from pathlib import Path

import pytest

from kraken_table.table.game.updates import Public
from kraken_table.table.messages.lobby import OUR_VERSIONS
from kraken_table.table.messages.signing import Message

from .shapes import shapes


def facts(shape):
    return {(path, kind) for path, kinds in shape.items() for kind in kinds}


def added_by(protocol):
    file = Path(__file__).parents[1] / "fixtures" / f"protocol-{protocol}.json"
    return facts(json.loads(file.read_bytes()))


def test_messages_and_views_have_the_shapes_of_our_protocols():
    assert facts(shapes(Message, Public)) == set().union(*map(added_by, OUR_VERSIONS.protocols))


@pytest.mark.parametrize("protocol", OUR_VERSIONS.protocols[1:])
def test_a_protocol_adds_no_field_that_an_older_phone_would_have_to_write(protocol):
    older = set().union(*map(added_by, range(1, protocol)))
    old_paths = {path for path, _ in older}
    for path in {path for path, _ in added_by(protocol)} - old_paths:
        optional = (path[: mark.end()] for mark in re.finditer("[?]", path))
        types = ((path[: tag.start()], tag[0]) for tag in re.finditer("<.*?>", path))
        assert any(tag not in older for tag in types) or any(
            not any(old.startswith(field) for old in old_paths) for field in optional
        ), path


@pytest.mark.long
def test_protocol_1_is_the_first_releases(released):
    assert facts(released("released_shapes")) == added_by(1)
