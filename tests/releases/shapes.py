"""The JSON of every message and view: by path, what may be there. No class's name is in it.

`a.b` is a field, `a.b?` one that is left out at its default, `a[]` an item, `a{}` a mapping's
value, and `a<t>` a value whose "type" is t. "as a.b" is the shape that was first met at a.b.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from kraken_table.core.codec import Tagged
from kraken_table.games import GAMES


def shapes(message, public):
    roots = {"message": message, "public": public}
    for name, rules in GAMES.items():
        parts = {"action": rules.actions, "view": rules.view, "outcome": rules.outcome}
        roots |= {f"{name}/{part}": kind for part, kind in parts.items()}
    found, met = defaultdict(set), {}
    for root, kind in roots.items():
        for path, shape in _walk(root, kind, met):
            found[path].add(shape)
    return {path: sorted(found[path]) for path in sorted(found)}


def _walk(path, kind, met, parameter=None):
    """`parameter` is that of the generic class that this is a field of."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        for argument in arguments:
            yield from _walk(path, argument, met, parameter)
    elif origin is tuple:
        for index, item in enumerate(arguments[:1] if ... in arguments else arguments):
            yield from _walk(f"{path}[{'' if ... in arguments else index}]", item, met)
    elif origin in (Mapping, dict):
        yield from _walk(f"{path}{{}}", arguments[1], met)
    elif origin is Literal:
        yield from ((path, repr(value)) for value in arguments)
    elif origin:
        yield from _fields(path, origin, met, arguments[0])
    elif isinstance(kind, TypeVar) or hasattr(kind, "__supertype__"):
        yield from _walk(path, getattr(kind, "__supertype__", parameter), met)
    elif kind in (int, str, bool, bytes, NoneType, Any):
        yield path, kind.__name__
    else:
        yield from _class(path, kind, met)


def _class(path, kind, met):
    if issubclass(kind, Tagged) and is_dataclass(kind):
        yield path, f"<{kind.type}>"
        path += f"<{kind.type}>"
    if met.setdefault(kind, path) != path:
        yield path, f"as {met[kind]}"
    elif issubclass(kind, Enum):
        yield from ((path, repr(member.value)) for member in kind)
    elif is_dataclass(kind):
        yield from _fields(path, kind, met)
    elif issubclass(kind, Tagged):
        for _, member in sorted(kind._family.items()):
            if member.__module__.startswith("kraken_table."):  # not a test's own
                yield from _class(path, member, met)
    else:
        [mapping] = (it for it in kind.__orig_bases__ if get_origin(it) in (Mapping, dict))
        yield from _walk(path, mapping, met)


def _fields(path, kind, met, parameter=None):
    hints = get_type_hints(kind, include_extras=True)
    for field in fields(kind):
        name, hint = field.name, hints[field.name]
        if get_origin(hint) is Annotated:
            hint, note = get_args(hint)
            name = (note.rename or name) + "?" * bool(note.omit_if_default)
        yield from _walk(f"{path}.{name}", hint, met, parameter)
