"""What each translation must hold. For one language alone: -k "[fr]"."""

import ast
import re
from collections import defaultdict
from functools import cache

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from kraken_table_web.text.catalogues import folder
from kraken_table_web.text.language import LANGUAGES
from tests.web.catalogues import SOURCE, TRANSLATIONS, forms, messages, parts, plural_rule

each_translation = pytest.mark.parametrize("code", TRANSLATIONS)


@cache
def used():
    return {(context, english) for *_, english, _comments, context in extract_from_dir(SOURCE)}


@cache
def trees():
    return [ast.parse(file.read_text(encoding="utf-8")) for file in SOURCE.rglob("*.py")]


def counts_by_form(rule):
    counts = defaultdict(list)
    for count in (*range(200), 1_000_000):
        counts[rule(count)].append(count)
    return [counts[form] for form in range(max(counts) + 1)]


def faults(english, translation, counts):
    """A form may show any part of the English. One for no more than 1 needs only the singular's."""
    if isinstance(english, str):
        needs = [parts(english)]
    else:
        needs = [parts(english[max(served) > 1]) for served in counts]
    if len(forms(translation)) != len(needs):
        yield f"it needs {len(needs)} forms"
    for form, needed in zip(forms(translation), needs, strict=False):
        if not form:
            yield "it is not translated"
        elif not needed <= parts(form) <= parts(*forms(english)):
            yield f"its parts differ: {form}"
        elif form.count("\n") != forms(english)[0].count("\n"):
            yield "its paragraphs differ"
        elif re.search("['\"]", form):
            yield f"a quotation mark is not curly: {form}"


@each_translation
def test_it_has_every_message_and_no_other(code):
    assert used() - messages(code).keys() == set(), "missing"
    assert messages(code).keys() - used() == set(), "no longer used"
    assert [key for key, message in messages(code).items() if message.fuzzy] == []


@each_translation
def test_every_form_is_translated_with_the_same_parts(code):
    counts = counts_by_form(plural_rule(code))
    found = [
        f"{message.id}: {fault}"
        for message in messages(code).values()
        for fault in faults(message.id, message.string, counts)
    ]
    assert not found, "\n".join(found)


@each_translation
def test_the_app_offers_it_and_it_has_a_glossary(code):
    assert code in LANGUAGES, "name it in text/catalogues.py, and build"
    assert (folder(code) / "glossary.md").read_text(encoding="utf-8")


def polish(count):
    is_few = 2 <= count % 10 <= 4 and not 12 <= count % 100 <= 14
    return 0 if count == 1 else 1 if is_few else 2


@pytest.mark.parametrize(
    ("rule", "translation", "is_sound"),
    [
        (polish, ("raz", "{count} razy", "{count} razy"), True),
        (polish, ("raz", "{count} razy"), False),
        (polish, ("raz", "parę razy", "{count} razy"), False),
        (lambda count: int(count > 1), ("{count} fois", "{count} fois"), True),
        (lambda count: int(count > 1), ("{name} fois", "{count} fois"), False),
        (lambda _count: 0, ("{count}次",), True),
        (lambda _count: 0, ("一次",), False),
    ],
)
def test_the_check_follows_each_plural_rule(rule, translation, is_sound):
    found = [*faults(("once", "{count} times"), translation, counts_by_form(rule))]
    assert (not found) == is_sound


def test_the_english_has_curly_marks_and_one_plural_for_each_singular():
    assert not [it for _context, it in used() if re.search("['\"]", "".join(forms(it)))]
    assert len({(context, forms(it)[0]) for context, it in used()}) == len(used())


def test_no_sentence_bypasses_gettext_and_none_is_translated_at_import():
    def strays(node, *, in_function=False):
        match node:
            case ast.Call(func=ast.Name(name), args=[first, *_]) if name in DEFAULT_KEYWORDS:
                if not (in_function and isinstance(first, ast.Constant)):
                    yield ast.unparse(node)
                return
            case ast.JoinedStr() if re.search(r"\b(_|n?p?gettext)\(", ast.unparse(node)):
                yield ast.unparse(node)  # not every extractor looks inside an f-string
            case ast.Expr(ast.Constant()) | ast.Raise() | ast.Assert():
                return  # for developers
            case ast.Constant(str(text)) if re.match(r"[A-Z][a-z]* [a-z]+\b", text):
                yield text
        inside = in_function or isinstance(
            node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
        )
        for child in ast.iter_child_nodes(node):
            yield from strays(child, in_function=inside)

    found = {stray for tree in trees() for stray in strays(tree)}
    assert found == {"Feed the Kraken", "Safari or WebKit"}


def test_no_punctuation_is_glued_to_words_in_code():
    def glued(node):
        match node:
            case ast.BinOp(op=ast.Add()) | ast.AugAssign(op=ast.Add()):
                sides = ast.iter_child_nodes(node)
                return any(re.match(r"(_|n?p?gettext)\(", ast.unparse(it)) for it in sides)
            case ast.Constant(str(text)):
                return re.fullmatch("[.,:;] ", text)
        return False

    nodes = ([*ast.walk(tree)] for tree in trees())
    worded = (it for it in nodes if any(getattr(node, "id", "") == "_" for node in it))
    assert [ast.unparse(node) for module in worded for node in module if glued(node)] == []


def test_a_sentence_to_you_lacks_just_the_part_that_is_you():
    def parts_of(call):
        return parts(*(it.value for it in call.args if isinstance(it, ast.Constant)))

    calls = (it for tree in trees() for it in ast.walk(tree) if isinstance(it, ast.Call))
    lines = [it for it in calls if ast.unparse(it.func) == "Line"]
    assert lines
    for line in lines:
        for you in line.keywords:
            assert parts_of(line.args[0]) == parts_of(you.value) ^ {you.arg}, ast.unparse(line)
