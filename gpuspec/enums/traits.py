"""What each trait lets a member do, as the methods that go into its class."""

from __future__ import annotations

import operator

from gpuspec.errors import ConversionError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from gpuspec.spec.record import EnumRecord, VariantRecord

_NUMERIC_FORMATS = tuple("bcdoxXneEfFgG%")


class Tagged:
    """The base of every member, whose tag says which enum it belongs to."""

    __slots__ = ()
    _identity_: str | None = None
    _value_: Any


def new_member(enum: Any, name: str | None, value: Any) -> Any:
    member = enum._member_type_.__new__(enum, value)
    vars(member).update(name=name, value=value, _name_=name, _value_=value, __objclass__=enum)
    return member


def is_foreign(owner: Any, other: object) -> bool:
    return isinstance(other, Tagged) and other._identity_ != owner._identity_


def methods_for(record: EnumRecord) -> dict[str, Any]:
    methods = dict(_ALWAYS)
    for trait, (present, absent) in _TRAITS.items():
        methods |= present if trait in record.traits else absent
    if "Hash" in record.traits:
        methods["__hash__"] = str.__hash__ if record.is_string else int.__hash__
    return methods


def _eq(self: Any, other: Any) -> Any:
    if type(other) is type(self):
        return self is other
    if type(other) is int or not isinstance(other, Tagged):
        return self._value_ == other
    return other._identity_ == self._identity_ and self._value_ == other._value_


def _ne(self: Any, other: Any) -> Any:
    if type(other) is type(self):
        return self is not other
    return not _eq(self, other) if isinstance(other, Tagged) else self._value_ != other


def _missing_trait(member: Any, action: str, trait: str) -> TypeError:
    record = member._record_
    return TypeError(
        f"{action} needs the {trait} trait, which {record.name} lacks; "
        f"add it to traits in {record.path}"
    )


def _refusal(action: str, trait: str) -> Callable[..., Any]:
    def refuse(self: Any, *_: object) -> Any:
        raise _missing_trait(self, action, trait)

    return refuse


def _ordering(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def ordered(self: Any, other: Any) -> Any:
        if isinstance(other, Tagged):
            if other._identity_ != self._identity_:
                raise TypeError(f"cannot order {self!r} and {other!r}: they are different enums")
            other = other._value_
        if not self._record_.is_string:
            return compare(self._value_, other)
        peer = type(self)._value2member_map_.get(other)
        if peer is None:
            raise TypeError(f"cannot order {self!r} and {other!r}, which is no member")
        return compare(self._sort_order_, peer._sort_order_)

    return ordered


def clamp(self: Any, low: Any, high: Any) -> Any:
    """This member, or the nearer bound where it lies outside them."""
    low, high = type(self)(low), type(self)(high)
    if low > high:
        raise ValueError(f"clamp needs low <= high, but got {low!r} and {high!r}")
    return low if self < low else high if self > high else self


def _text(member: Any, text_of: Callable[[VariantRecord], str]) -> str:
    variant = member._record_.canonical().get(member._value_)
    if variant:
        return text_of(variant)
    from gpuspec.enums.decoding import join_flags, split_flags

    parts, unknown_bits = split_flags(member._record_, member._value_)
    return join_flags([text_of(part) for part in parts], unknown_bits)


def display_text(variant: VariantRecord) -> str:
    if variant.display is not None:
        return variant.display
    return variant.value if isinstance(variant.value, str) else variant.name


def _display(self: Any) -> str:
    return _text(self, display_text)


def _format(self: Any, spec: str) -> str:
    traits = self._record_.traits
    if spec.endswith("?"):
        if "Debug" not in traits:
            raise _missing_trait(self, 'the format "?"', "Debug")
        return format(_text(self, operator.attrgetter("name")), spec[:-1])
    as_text = "Display" in traits and not spec.endswith(_NUMERIC_FORMATS)
    return format(_display(self) if as_text else self._value_, spec)


def _convert(cls: Any, raw: Any) -> Any:
    """The member with exactly this value; anything else raises ConversionError."""
    record = cls._record_
    try:
        value: Any = str.__str__(raw) if record.is_string else operator.index(raw)
        if isinstance(raw, Tagged):
            acceptable = not is_foreign(cls, raw)
        elif isinstance(raw, bool) or hasattr(raw, "name"):
            # Of other libraries' enums, only a binding's copy of this one.
            acceptable = type(raw).__name__ in record.names
        else:
            acceptable = not (record.is_flags and value < 0)
        if acceptable:
            return cls(value)
    except (TypeError, ValueError):
        pass
    raise ConversionError(raw, record.name)


def to_raw(self: Any) -> Any:
    """The value as a plain int or str."""
    return self._value_


def _itself(self: Any, _memo: object = None) -> Any:
    return self


_ORDERINGS = {
    "__lt__": ("<", operator.lt),
    "__le__": ("<=", operator.le),
    "__gt__": (">", operator.gt),
    "__ge__": (">=", operator.ge),
}
# Python itself relies on copying and ==, so Clone, Copy, PartialEq and Eq change only exports.
_ALWAYS: dict[str, Any] = {
    "__eq__": _eq,
    "__ne__": _ne,
    "__copy__": _itself,
    "__deepcopy__": _itself,
    "__format__": _format,
}
# For each trait, the methods with it and the methods without it.
_TRAITS: dict[str, tuple[dict[str, Any], dict[str, Any]]] = {
    "Display": ({"__str__": _display}, {}),
    # `__hash__ = None` would forbid a member as a dataclass default.
    "Hash": ({}, {"__hash__": _refusal("hashing", "Hash")}),
    "PartialOrd": (
        {name: _ordering(compare) for name, (_, compare) in _ORDERINGS.items()},
        {name: _refusal(f"'{sign}'", "PartialOrd") for name, (sign, _) in _ORDERINGS.items()},
    ),
    "Ord": ({"clamp": clamp}, {}),
    "From": ({"from_raw": classmethod(_convert)}, {}),
    "TryFrom": ({"try_from": classmethod(_convert)}, {}),
    "Into": ({"to_raw": to_raw}, {}),
}
