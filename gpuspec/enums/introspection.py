"""Questions about a built enum class."""

from __future__ import annotations

from operator import index

from gpuspec.enums.classes import ctype_for
from gpuspec.enums.decoding import describe_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from enum import Enum
    from typing import Any, SupportsIndex

    from gpuspec.spec.model import EnumSpec
    from gpuspec.spec.record import EnumRecord


def _record_of(enum: type[Enum], attribute: str = "_record_") -> EnumRecord:
    record: EnumRecord | None = getattr(enum, attribute, None)
    if record is None:
        raise TypeError(f"{enum!r} is not a gpuspec enum")
    return record


def describe(enum: type[Enum], value: SupportsIndex | str) -> str:
    """Name a raw value. Flags are split, and an unknown value or unknown bits keep their number."""
    record = _record_of(enum)
    raw: Any = value
    return describe_value(record, str.__str__(raw) if record.is_string else index(raw))


def spec_of(enum: type[Enum]) -> EnumSpec:
    """The validated model of the enum's spec file, with its whole history."""
    from gpuspec.spec.model import EnumSpec

    return EnumSpec.of(_record_of(enum, "_spec_"))


def ctype_of(enum: type[Enum]) -> type[Any]:
    """The ctypes type of the enum's repr."""
    ctype: type[Any] = ctype_for(_record_of(enum))
    return ctype
