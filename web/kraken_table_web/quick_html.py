"""Short cuts through htpy, whose checks and escaping are otherwise two thirds of drawing a screen.

They replace private names of the pinned version. What they do not recognise goes htpy's own way,
and tests/web/test_quick_html.py compares the two.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from htpy import Attribute, Element, VoidElement, _attributes, _elements, _render_sync
from markupsafe import Markup, escape

_remembered = lru_cache(maxsize=2048)
_VALID = {Element, VoidElement, Markup, str, bool, int, type(None)}
_validate_slowly = _elements._validate_children


@_remembered
def _escaped(text: str) -> str:
    return str(escape(text))


def _force_escape(value: object) -> str:
    return _escaped(str(value))


@lru_cache(maxsize=2048, typed=True)  # or True and 1 would be the same value
def _known_attributes(names: tuple[str, ...], *values: Attribute) -> str:
    return _attributes.attrs_string(dict(zip(names, values, strict=True)))


def _attributes_as_text(attributes: Mapping[str, Any]) -> str:
    if isinstance(attributes.get("class"), str | None):
        return _known_attributes(tuple(attributes), *attributes.values())
    return _attributes.attrs_string(attributes)


def _validate(node: Any) -> None:
    if type(node) in (list, tuple):
        for child in node:
            if type(child) not in _VALID:
                _validate(child)
    elif type(node) not in _VALID:
        _validate_slowly(node)


def _write(node: Any, context: Any, chunks: list[str]) -> None:
    kind = type(node)
    if kind is Element:
        chunks.append(f"<{node._name}{node._attrs}>")
        _write(node._children, context, chunks)
        chunks.append(f"</{node._name}>")
    elif kind is Markup:
        chunks.append(node)
    elif kind is str:
        chunks.append(_escaped(node))
    elif kind is list or kind is tuple:
        for child in node:
            _write(child, context, chunks)
    elif kind is int:
        chunks.append(str(node))
    elif node is not None and kind is not bool:
        chunks.extend(_render_sync.iter_chunks_node(node, context))


def _in_one_chunk(node: Any, context: Any) -> Iterator[str]:
    chunks: list[str] = []
    _write(node, context, chunks)
    yield "".join(chunks)


SHORT_CUTS = [
    (_attributes, "_force_escape", _force_escape),
    (_elements, "attrs_string", _attributes_as_text),
    (_elements, "_validate_children", _validate),
    (_elements, "iter_chunks_node", _in_one_chunk),
    (_elements, "_python_to_html_name", _remembered(_elements._python_to_html_name)),
    (
        _elements,
        "id_class_names_from_css_str",
        _remembered(_attributes.id_class_names_from_css_str),
    ),
]


def take_short_cuts() -> None:
    for module, name, short_cut in SHORT_CUTS:
        setattr(module, name, short_cut)
