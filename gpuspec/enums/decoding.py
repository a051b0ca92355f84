"""Naming raw values, including those that the spec does not know."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gpuspec.spec.record import EnumRecord, VariantRecord


def split_flags(record: EnumRecord, value: int) -> tuple[list[VariantRecord], int]:
    """The flags that make up a bit pattern, lowest first, and the bits that none explains."""
    canonical = record.canonical()
    whole = canonical.get(value)
    if whole and not whole.role:
        return [whole], 0
    contained = [bits for bits in canonical if bits and bits & value == bits]
    parts = []
    # A name for several bits says more than the names of its parts.
    for bits in sorted(contained, key=int.bit_count, reverse=True):
        if bits & value == bits and not canonical[bits].role:
            parts.append(bits)
            value ^= bits
    return [canonical[bits] for bits in sorted(parts)], value


def join_flags(names: list[str], unknown_bits: int) -> str:
    return "|".join([*names, hex(unknown_bits)] if unknown_bits or not names else names)


def describe_value(record: EnumRecord, value: Any) -> str:
    """`CU_RESOURCE_TYPE_ARRAY`, `Default|Cpu|0x100`, or `CUresourcetype(9)` where unknown."""
    canonical = record.canonical()
    key = value
    if record.is_flags:
        if value < 0 and record.fits(value):
            key = record.wrap(value)
        if key >= 0:
            parts, unknown_bits = split_flags(record, key)
            return join_flags([part.name for part in parts], unknown_bits)
    elif value not in canonical and not record.is_string and record.fits(value):
        key = record.wrap(value)
    variant = canonical.get(key)
    return variant.name if variant and not variant.role else f"{record.name}({value!r})"
