"""Typed values to and from JSON."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from enum import StrEnum
from functools import cache, cached_property
from itertools import accumulate
from math import isfinite
from types import GenericAlias, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    TypeAlias,
    TypeVar,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
)

from cattrs import BaseValidationError, Converter, transform_error
from cattrs.gen import make_dict_unstructure_fn, override
from cattrs.v import format_exception

from .errors import BadRecord, Flaw

T = TypeVar("T")
# A field that is not written while it has its default, so that older signatures still hold.
Omissible: TypeAlias = Annotated[T, override(omit_if_default=True)]
# A field that holds plain data already, so that writing it need not walk through it.
Plain: TypeAlias = Annotated[T, override(unstruct_hook=lambda data: data)]

MAX_CHARACTERS = 2_000_000
MAX_NESTING = 16

_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_CANONICAL = json.JSONEncoder(separators=(",", ":"), sort_keys=True, check_circular=False)


@dataclass_transform(frozen_default=True)
class Tagged:
    """A value whose JSON names its class in "type": in snake case, unless the class says otherwise.

    A subclass declared with `family=True` stands for any of its own public subclasses.
    Each of those is made a frozen dataclass here, and takes no decorator.
    """

    type: ClassVar[str]
    _family: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, *, family: bool = False) -> None:
        if family:
            cls._family = {}
        elif hasattr(cls, "_family") and not cls.__name__.startswith("_"):
            snake_case = re.sub("(?<=.)([A-Z])", r"_\1", cls.__name__).lower()
            cls.type = vars(cls).get("type", snake_case)
            cls._family[cls.type] = dataclass(frozen=True)(cls)


class Verbatim(Tagged):
    """Once read, it is written as it came, with any fields that this version does not know."""

    @cached_property
    def text(self) -> bytes:
        return canonical(to_json(self))

    @property
    def has_unknown_fields(self) -> bool:
        return self.text != replace(self).text


def canonical(data: object) -> bytes:
    """One spelling for plain data, so that a signature survives any re-formatting."""
    return _CANONICAL.encode(data).encode()


def json_name(name: str) -> object:
    """For `Annotated`: what a field is called in JSON, if it was released under another name."""
    return override(rename=name)


def _json_names(cls: Any) -> Mapping[str, str]:
    """By field of a dataclass, its name in JSON."""
    hints = get_type_hints(cls, include_extras=True)
    notes = {
        it.name: getattr(hints[it.name], "__metadata__", [override()])[0] for it in fields(cls)
    }
    return {name: note.rename or name for name, note in notes.items()}


json_names: Callable[[Any], Mapping[str, str]] = cache(_json_names)
_converter = Converter(unstruct_collection_overrides={tuple: list})


def _is_tagged(cls: Any) -> bool:
    return isinstance(cls, type) and issubclass(cls, Tagged)


@cache
def _write_tagged(cls: Any) -> Callable[[Any], Any]:
    if not is_dataclass(cls):
        return _converter.unstructure
    write_fields = make_dict_unstructure_fn(cls, _converter)  # type: ignore[arg-type]

    def write(value: Any) -> Any:
        if isinstance(value, Verbatim) and "text" in vars(value):
            return json.loads(value.text)
        return {"type": value.type, **write_fields(value)}

    return write


@cache
def _read_verbatim(cls: Any) -> Callable[[Any, Any], Any]:
    read_fields = _converter.gen_structure_attrs_fromdict(cls)

    def read(data: Any, _: Any) -> Any:
        # Or one signed message could be passed off as another whose fields it happens to have.
        if (tag := _exactly(data, dict).get("type")) != cls.type:
            raise ValueError(f"type {tag!r} does not belong here")
        value = read_fields(data, cls)
        vars(value)["text"] = canonical(data)
        return value

    return read


def _read_member(data: Any, family: Any) -> Any:
    tag = _exactly(_exactly(data, dict).get("type"), str)
    if tag not in family._family:
        raise ValueError(f"unknown type {tag!r}")
    return _converter.structure(data, family._family[tag])


def _is_tagged_union(kind: Any) -> bool:
    return isinstance(kind, UnionType) and all(map(_is_tagged, get_args(kind)))


def _read_one_of(data: Any, union: Any) -> Any:
    member = _read_member(data, get_args(union)[0])
    if not isinstance(member, union):
        raise ValueError(f"type {member.type!r} does not belong here")
    return member


def _exactly(data: Any, kind: type[T]) -> T:
    # cattrs would otherwise turn 2.7 into 2 and "no" into True.
    if type(data) is not kind:
        raise ValueError(f"expected {kind.__name__}, found {type(data).__name__}")
    return data


def _is_sequence(kind: Any) -> bool:
    return get_origin(kind) is tuple and ... in get_args(kind)


def _read_tuple(kind: Any) -> Callable[[Any, Any], Any]:
    # cattrs would otherwise take "" or {} for an empty list, and so lose a record's moves.
    as_list: Any = GenericAlias(list, get_args(kind)[0])
    return lambda data, _: tuple(_converter.structure(_exactly(data, list), as_list))


# Cached here, as cattrs forgets the code that it wrote whenever it meets a new kind of collection.
_converter.register_unstructure_hook_factory(
    is_dataclass, cache(_converter.gen_unstructure_attrs_fromdict)
)
_converter.register_structure_hook_factory(
    is_dataclass, cache(_converter.gen_structure_attrs_fromdict)
)
_converter.register_unstructure_hook(StrEnum, str)  # or cattrs takes a member for a plain string
_converter.register_unstructure_hook_factory(_is_tagged, _write_tagged)
_converter.register_structure_hook_func(
    lambda cls: _is_tagged(cls) and not is_dataclass(cls), _read_member
)
_converter.register_structure_hook_factory(
    lambda cls: _is_tagged(cls) and issubclass(cls, Verbatim) and is_dataclass(cls), _read_verbatim
)
# By class, not by predicate: cattrs tries its own hooks for these classes before any predicate.
for _plain in (int, str, bool):
    _converter.register_structure_hook(_plain, _exactly)
_converter.register_structure_hook(StrEnum, lambda data, kind: kind(_exactly(data, str)))
_converter.register_structure_hook_factory(_is_sequence, _read_tuple)
_converter.register_structure_hook_func(_is_tagged_union, _read_one_of)
_converter.register_unstructure_hook(bytes, lambda value: b64encode(value).decode())
_converter.register_structure_hook(
    bytes, lambda data, _: b64decode(_exactly(data, str), validate=True)
)


def read_as(cls: Callable[[Any], object], mapping: Any) -> None:
    """For a mapping class of a game's own, which is made from a plain one of this type."""
    _converter.register_structure_hook(
        cls, lambda data, _: cls(_converter.structure(_exactly(data, dict), mapping))
    )


def warm_up(*kinds: type) -> None:
    """Have cattrs write its code for these classes and their subclasses now, not on first use."""
    for kind in kinds:
        if is_dataclass(kind):
            _converter.get_unstructure_hook(kind)
            _converter.get_structure_hook(kind)
        warm_up(*type.__subclasses__(kind))


def to_json(value: object) -> Any:
    """Plain dicts, lists, strings and numbers for any view, action or outcome."""
    return _converter.unstructure(value)


def from_json(data: object, kind: type[T]) -> T:
    try:
        return _converter.structure(data, kind)
    except (BaseValidationError, ValueError, TypeError) as error:
        # With no cause, which would put a bad value into the traceback whole.
        raise BadRecord(transform_error(error, "record", _cause)[0]) from None


def _cause(error: BaseException, kind: type | None) -> str:
    return str(error) if isinstance(error, ValueError) else format_exception(error, kind)


def dump(value: object) -> str:
    return _ENCODER.encode(to_json(value))


def read_json(text: str, longest: int = MAX_CHARACTERS) -> Any:
    """Plain data from a text that nobody vouches for."""
    if not isinstance(text, str):
        raise BadRecord(f"a record is text, not {type(text).__name__}")
    if len(text) > longest:
        raise BadRecord(f"the record is longer than {longest:,} characters", kind=Flaw.TOO_LARGE)
    # Before parsing, because the parser recurses and a browser's stack is small.
    if _is_too_deep(text):
        raise BadRecord(f"the record is nested more than {MAX_NESTING} deep")
    try:
        return _DECODER.decode(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise BadRecord(f"the record is not JSON: {error}", kind=Flaw.NOT_JSON) from None


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= MAX_NESTING:  # as in most messages
        return False
    depths = accumulate(map(_DEPTH_CHANGE.__getitem__, _ALL_BUT_BRACKETS.sub("", text)))
    return max(depths, default=0) > MAX_NESTING


def _finite(number: str) -> float:
    if not isfinite(value := float(number)):
        raise ValueError(f"{number} is out of range")
    return value


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)
