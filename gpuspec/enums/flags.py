"""Bit operations that keep unknown bits and stay within the repr's width."""

from __future__ import annotations

import operator

from gpuspec.enums.decoding import join_flags, split_flags
from gpuspec.enums.traits import is_foreign, new_member

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any


def _combination(cls: Any, value: Any) -> Any:
    """The member for any bit pattern that fits, made on first use."""
    record = cls._record_
    if not hasattr(value, "__index__") or not record.fits(int(value)):
        return None
    bits = record.wrap(int(value))
    if bits in cls._value2member_map_:
        return cls._value2member_map_[bits]
    parts, unknown_bits = split_flags(record, bits)
    name = join_flags([part.name for part in parts], unknown_bits) if parts else None
    return cls._value2member_map_.setdefault(bits, new_member(cls, name, bits))


def _bitwise(combine: Callable[[int, int], int]) -> Callable[[Any, Any], Any]:
    def combined(self: Any, other: Any) -> Any:
        if not isinstance(other, int):
            return NotImplemented
        if is_foreign(self, other):
            raise TypeError(
                f"cannot combine {self!r} and {other!r}: they are different enums; "
                "wrap one in int() if the API takes both in one word"
            )
        return type(self)(combine(self._value_, int(other)))

    return combined


def _invert(self: Any) -> Any:
    return type(self)(self._record_.wrap(~self._value_))


def _contains(self: Any, other: Any) -> bool:
    return bool(self & other == other)


def _iterate(self: Any) -> Iterator[Any]:
    return (flag for flag in type(self) if flag._value_ & self._value_)


FLAG_METHODS: dict[str, Any] = {
    **dict.fromkeys(("__or__", "__ror__"), _bitwise(operator.or_)),
    **dict.fromkeys(("__and__", "__rand__"), _bitwise(operator.and_)),
    **dict.fromkeys(("__xor__", "__rxor__"), _bitwise(operator.xor)),
    "__invert__": _invert,
    "__contains__": _contains,
    "__iter__": _iterate,
    "_missing_": classmethod(_combination),
}
