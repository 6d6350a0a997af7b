"""The difference between two frozen values, as JSON. What has not changed is never re-read.

[value]           replaces it whole
[keep, [items]]   keeps the start of a tuple, and adds to it
{name: patch}     changes some fields of a dataclass, or some items of a tuple
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints

from kraken_table.core.codec import from_json, json_names, to_json
from kraken_table.core.errors import BadRecord

T = TypeVar("T")


def _field_types(cls: Any) -> Mapping[str, Any]:
    hints = get_type_hints(cls)
    return {field.name: hints[field.name] for field in fields(cls)}


field_types: Callable[[Any], Mapping[str, Any]] = cache(_field_types)


def diff(old: Any, new: Any) -> Any:
    if type(old) is not type(new):
        return [to_json(new)]
    if is_dataclass(new):
        names = json_names(type(new)).items()
        pairs = ((key, getattr(old, name), getattr(new, name)) for name, key in names)
    elif not isinstance(new, tuple):
        return [to_json(new)]
    elif len(old) == len(new):
        pairs = ((str(index), old[index], new[index]) for index in range(len(new)))
    else:
        keep = min(len(old), len(new))
        keep = keep if old[:keep] == new[:keep] else 0
        return [keep, to_json(new[keep:])]
    return {name: diff(was, now) for name, was, now in pairs if was is not now and was != now}


def patch_fields(old: T, patch: Any, types: Mapping[str, Any]) -> T:
    """Raises BadRecord unless every new part is of its field's type. Unknown ones are ignored."""
    names = {key: name for name, key in json_names(type(old)).items() if name in types}
    if not isinstance(patch, dict):
        raise BadRecord("the patch does not fit")
    parts = ((names[key], part) for key, part in patch.items() if key in names)
    changes = {name: patched(getattr(old, name), part, types[name]) for name, part in parts}
    return replace(old, **changes) if changes else old  # type: ignore[type-var]


def patched_json(old: Any, patch: Any) -> Any:
    """As `patched`, for a value that is still plain data."""
    match patch, old:
        case [value], _:
            return value
        case [int(keep), list(items)], list() if 0 <= keep <= len(old):
            return old[:keep] + items
        case dict(), list() if patch.keys() <= set(map(str, range(len(old)))):
            return [*patched_json({str(at): item for at, item in enumerate(old)}, patch).values()]
        case dict(), dict():
            return old | {key: patched_json(old.get(key), part) for key, part in patch.items()}
    raise BadRecord("the patch does not fit")


def patched(old: Any, patch: Any, kind: Any) -> Any:
    match patch, old:
        case [value], _:
            return from_json(value, kind)
        case [int(keep), items], tuple() if 0 <= keep <= len(old):
            return old[:keep] + from_json(items, kind)
        case dict(), tuple() if patch.keys() <= set(map(str, range(len(old)))):
            return tuple(
                patched(item, patch[str(at)], get_args(kind)[0]) if str(at) in patch else item
                for at, item in enumerate(old)
            )
        case dict(), _ if is_dataclass(old):
            return patch_fields(old, patch, field_types(type(old)))
    raise BadRecord("the patch does not fit")
