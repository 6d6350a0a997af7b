from pathlib import Path

from babel.messages.extract import extract_from_dir

import kraken_table_web
from kraken_table_web.language import listed, named, say


def test_babel_finds_the_screens_words():
    found = {entry[2] for entry in extract_from_dir(Path(kraken_table_web.__file__).parent)}
    assert {"Ready for sea", "Call the vote", ("{count} gun", "{count} guns")} <= found


def test_names_stay_text_inside_sentences_and_lists():
    crew = listed(map(named, ["<b>", "A & B", "{x}"]))
    assert say("Ahoy, {crew}!", crew=crew) == (
        "Ahoy, <bdi>&lt;b&gt;</bdi>, <bdi>A &amp; B</bdi> and <bdi>{x}</bdi>!"
    )
