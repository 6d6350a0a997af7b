import ast
import re
from html import unescape
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import kraken_table_web
from kraken_table_web.text.language import LANGUAGES, listed, named, say
from tests.web.handset import Handset

SOURCE = Path(kraken_table_web.__file__).parent


def catalogue(code):
    with (SOURCE / "locale" / code / "LC_MESSAGES" / "kraken_table.po").open("rb") as file:
        return {message.id: message for message in read_po(file) if message.id}


def forms(text):
    return [text] if isinstance(text, str) else text


def parts(text):
    return {name for _text, name, *_format in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", LANGUAGES.keys() - {"en"})
def test_every_message_is_translated_with_the_same_parts(code):
    used, messages = {entry[2] for entry in extract_from_dir(SOURCE)}, catalogue(code)
    assert used - messages.keys() == set(), "not translated"
    assert messages.keys() - used == set(), "no longer used"
    for english, message in messages.items():
        assert not message.fuzzy, english
        for before, after in zip(forms(english), forms(message.string), strict=True):
            assert after, english
            assert parts(after) == parts(before), english


def test_every_apostrophe_and_quotation_mark_is_curly():
    for english, message in catalogue("de").items():
        assert not re.search("['\"]", " ".join([*forms(english), *forms(message.string)]))


def test_no_sentence_bypasses_gettext_and_none_is_translated_at_import():
    def strays(node, *, in_function=False):
        match node:
            case ast.Call(func=ast.Name("_" | "ngettext"), args=[first, *_]):
                if not (in_function and isinstance(first, ast.Constant)):
                    yield ast.unparse(node)
                return
            case ast.JoinedStr() if re.search(r"\b(_|ngettext)\(", ast.unparse(node)):
                yield ast.unparse(node)  # Babel does not look inside an f-string
            case ast.Expr(ast.Constant()) | ast.Raise() | ast.Assert():
                return  # for developers
            case ast.Constant(str(text)) if re.match(r"[A-Z][a-z]* [a-z]+\b", text):
                yield text
        inside = in_function or isinstance(
            node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
        )
        for child in ast.iter_child_nodes(node):
            yield from strays(child, in_function=inside)

    trees = (ast.parse(file.read_text(encoding="utf-8")) for file in SOURCE.rglob("*.py"))
    found = {stray for tree in trees for stray in strays(tree)}
    assert found == {"Feed the Kraken", "Safari or WebKit"}


def test_the_app_speaks_the_first_language_of_the_browsers_that_it_has():
    class Abroad(Handset):
        languages = ("fr-CH", "DE-ch", "en")

    phone = Abroad()
    assert "Seeklar" in phone.text
    assert phone.device.language == "de"
    assert "Ready for sea" in Abroad(phone.tap("settings", "language-en").store).text


@pytest.mark.parametrize("game", ["feed-the-kraken", "kraken-wind"])
def test_no_english_is_left_after_a_change_of_language_in_mid_game(game):
    english = {text for text, it in catalogue("de").items() if text != it.string}
    english -= {it.string for it in catalogue("de").values()} | {"Feed the Kraken", "Matey"}
    phone = Handset().from_home(f"solo-{game}", "main", "menu", "rules", "close")
    phone.tap("menu", "settings", "language-de", "close")
    pages = [phone.html, phone.tap("menu", "rules").html]
    texts = {unescape(text) for page in pages for text in re.findall(r">([^<>]+)<", page)}
    assert "Regeln durchsuchen" in phone.html
    assert texts & english == set()


def test_names_stay_text_inside_sentences_and_lists():
    crew = listed(map(named, ["<b>", "A & B", "{x}"]))
    assert say("Ahoy, {crew}!", crew=crew) == (
        'Ahoy, <bdi translate="no">&lt;b&gt;</bdi>, <bdi translate="no">A &amp; B</bdi>'
        ' and <bdi translate="no">{x}</bdi>!'
    )
